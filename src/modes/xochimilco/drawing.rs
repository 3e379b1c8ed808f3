//! The Legends of Xochimilco in a terminal.

use super::view::{Encounter, HeroCard};
use super::{Attribute, Challenge, Event, Level, View};

pub(super) fn draw(view: &View) -> Vec<String> {
    let HeroCard { name, strength, intelligence, lives, hints_left, .. } = view.hero;
    let road = std::iter::successors(Some(Level::FIRST), |level| level.next());
    let road: Vec<&str> = road.map(|level| milestone(level, view.level)).collect();
    let mut lines = vec![
        road.join("--"),
        "@ you, = behind you, V villain, ? riddle, + ally".to_owned(),
        String::new(),
        format!("Level {}: {}", view.level.0, view.place),
        view.story.to_owned(),
        String::new(),
        format!(
            "{name}: strength {strength}, intelligence {intelligence}, lives {lives}, hints {hints_left}."
        ),
    ];
    lines.extend(view.encounter.iter().flat_map(describe));
    lines
}

pub(super) fn narrate(event: &Event) -> String {
    match *event {
        Event::Fought { attribute, dice: [first, second], total, against, won, bold } => {
            let end = if bold {
                "A bold win!"
            } else if won {
                "You won."
            } else {
                "You lost a life."
            };
            format!(
                "Your {attribute} and dice of {first} and {second} made {total}, against {against}. {end}"
            )
        }
        Event::Answered { correct: true, answer, .. } => format!("Right: it was {answer}."),
        Event::Answered { value, answer, .. } => {
            format!("It was {answer}, not {value}. You lost a life.")
        }
        Event::Hinted { .. } => "You took a hint.".to_owned(),
        Event::GiftAccepted { gift } => format!("You gained 1 {gift}."),
        Event::LevelCleared { level } => format!("Level {} is cleared.", level.0),
    }
}

fn milestone(level: Level, current: Level) -> &'static str {
    match level.challenge() {
        _ if level == current => "@",
        _ if level.0 < current.0 => "=",
        Challenge::Villain(_) => "V",
        Challenge::Riddle(_) => "?",
        Challenge::Ally => "+",
    }
}

fn describe(encounter: &Encounter) -> Vec<String> {
    match encounter {
        Encounter::Villain { name, strength, intelligence, attacks_with, win_chance } => {
            let force = if *attacks_with == Attribute::Strength { strength } else { intelligence };
            let [by_strength, by_intelligence] =
                [win_chance.strength.percent(), win_chance.intelligence.percent()];
            vec![
                format!("{name} attacks with {attacks_with} {force}."),
                format!(
                    "Your chance to win: {by_strength}% with strength, {by_intelligence}% with intelligence."
                ),
            ]
        }
        Encounter::Riddle { name, question, candidates } => {
            let hint = candidates
                .map_or("Put your answer in place of N.".to_owned(), |[a, b, c]| {
                    format!("N is {a}, {b} or {c}.")
                });
            vec![format!("{name} asks: {question}"), hint]
        }
        Encounter::Ally { name, .. } => vec![format!("{name} offers you a gift.")],
    }
}
