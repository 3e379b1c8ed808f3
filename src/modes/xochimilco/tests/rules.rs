use std::collections::BTreeSet;

use super::*;
use crate::engine::Refusal as _;

fn facing(level: u8, own: [u8; 2], attacks_with: Attribute) -> Journey {
    let mut journey = Journey::at(level);
    journey.game.hero.attributes = Attributes(own);
    let Scene::Villain(villain) = &mut journey.game.scene else { panic!("not at a villain") };
    villain.attacks_with = attacks_with;
    journey
}

fn refusal(journey: &Journey, action: Action) -> &'static str {
    journey.game.check(ME, &action).unwrap_err().code()
}

fn ending(journey: &Journey) -> (&'static str, Outcome, String) {
    let verdict = journey.game.verdict(ME).unwrap();
    (journey.game.end_reason().unwrap(), verdict.outcome, verdict.score.to_string())
}

#[test]
fn juan_is_strong_maria_is_clever_and_both_have_three_lives() {
    let card = |id| Journey::start(id, Language::En, 0).view().hero;
    let cards = [HeroId::Juan, HeroId::Maria]
        .map(card)
        .map(|h| (h.name, h.strength, h.intelligence, h.lives, h.hints_left));
    assert_eq!(cards, [("Juan el Valiente", 8, 5, 3, 1), ("María la Fiera", 5, 8, 3, 2)]);
}

#[test]
fn the_twenty_levels_come_in_the_rule_books_order() {
    let road = (1..=20).map(|level| match Journey::at(level).view().encounter.unwrap() {
        Encounter::Villain { strength, intelligence, .. } => format!("{strength}/{intelligence}"),
        Encounter::Riddle { .. } => "riddle".to_owned(),
        Encounter::Ally { .. } => "ally".to_owned(),
    });
    let expected = "10/8 riddle 12/9 riddle ally 11/14 riddle 16/12 riddle ally \
                    15/18 riddle 19/16 18/20 ally 21/20 riddle 22/23 riddle 25/25";
    assert_eq!(road.collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn every_level_has_its_own_place_character_and_story_in_both_languages() {
    let mut stories = BTreeSet::new();
    for language in [Language::En, Language::Es] {
        let story = story::Story::told_in(language);
        let chapters = || (1..=20).map(|level| story.chapter(Level(level)));
        assert_eq!(chapters().map(|chapter| &chapter.place).collect::<BTreeSet<_>>().len(), 20);
        assert_eq!(chapters().map(|chapter| &chapter.character).collect::<BTreeSet<_>>().len(), 20);
        stories.extend(chapters().map(|chapter| chapter.story.as_str()));
        stories.extend(
            [Reason::Completed, Reason::OutOfLives, Reason::Quit]
                .map(|reason| story.ending(reason)),
        );
    }
    assert_eq!(stories.iter().filter(|story| story.len() > 100).count(), 2 * 23);
}

#[test]
fn a_fight_is_won_only_by_a_total_greater_than_the_attack() {
    let mut journey = facing(8, [9, 5], Strength);
    let totals = (0..300).map(|_| {
        let mut attempt = journey.clone();
        let Event::Fought { dice, total, against, won, .. } =
            attempt.play(Action::Fight { attribute: Strength })[0]
        else {
            panic!()
        };
        assert_eq!((total, against, won), (9 + dice[0] + dice[1], 16, total > 16));
        assert_eq!(
            (attempt.view().level.0, attempt.view().hero.lives),
            if won { (9, 3) } else { (8, 2) }
        );
        journey.dice = attempt.dice;
        total
    });
    assert_eq!(totals.collect::<BTreeSet<_>>(), (11..=21).collect());
}

#[test]
fn the_view_gives_the_exact_chance_of_each_attribute() {
    let Some(Encounter::Villain { win_chance, .. }) =
        facing(1, [8, 5], Intelligence).view().encounter
    else {
        panic!()
    };
    assert_eq!(
        [win_chance.strength, win_chance.intelligence].map(|chance| chance.to_string()),
        ["1", "0.9167"]
    );
}

#[test]
fn a_villain_chooses_its_attack_anew_at_each_try() {
    let mut journey = facing(20, [1, 1], Strength);
    journey.game.hero.lives = 200;
    let with_strength = (0..199).filter(|_| {
        journey.play(Action::Fight { attribute: Strength });
        matches!(journey.view().encounter, Some(Encounter::Villain { attacks_with: Strength, .. }))
    });
    assert!((75..125).contains(&with_strength.count()));
}

#[test]
fn only_a_win_with_the_villains_attribute_when_strictly_the_lower_is_bold() {
    for (own, attack, attribute, after) in [
        ([20, 15], Intelligence, Intelligence, [22, 17]),
        ([15, 20], Strength, Strength, [17, 22]),
        ([20, 15], Strength, Intelligence, [20, 16]),
        ([20, 15], Strength, Strength, [21, 15]),
        ([15, 15], Strength, Strength, [16, 15]),
    ] {
        let mut journey = facing(1, own, attack);
        let events = journey.play(Action::Fight { attribute });
        let was_bold = after == own.map(|value| value + 2);
        assert!(matches!(events[0], Event::Fought { won: true, bold, .. } if bold == was_bold));
        assert_eq!(events[1], Event::LevelCleared { level: Level(1) });
        assert_eq!(
            (journey.game.hero.attributes.0, journey.view().stats.bold_wins),
            (after, was_bold.into())
        );
    }
}

#[test]
fn a_lost_fight_is_never_bold_and_raises_nothing() {
    let mut journey = facing(20, [2, 1], Intelligence);
    let events = journey.play(Action::Fight { attribute: Intelligence });
    assert!(matches!(events[..], [Event::Fought { won: false, bold: false, .. }]));
    assert_eq!((journey.game.hero.attributes.0, journey.view().stats.fights_lost), ([2, 1], 1));
}

#[test]
fn a_right_answer_clears_the_level() {
    let mut journey = Journey::at(2);
    let answer = journey.riddle().answer;
    let expected = [
        Event::Answered { value: answer, correct: true, answer },
        Event::LevelCleared { level: Level(2) },
    ];
    assert_eq!(journey.answer(0), expected);
    assert_eq!((journey.view().level, journey.view().stats.riddles_solved), (Level(3), 1));
}

#[test]
fn a_wrong_answer_costs_a_life_reveals_the_answer_and_poses_a_new_riddle() {
    let mut journey = Journey::at(2);
    journey.play(Action::Hint);
    let Riddle { answer, question, .. } = journey.riddle().clone();
    assert_eq!(journey.answer(1), [Event::Answered { value: answer + 1, correct: false, answer }]);
    let stats = journey.view().stats;
    assert_eq!((journey.view().level, stats.lives_left, stats.riddles_failed), (Level(2), 2, 1));
    assert!(journey.riddle().question != question && journey.riddle().candidates.is_none());
}

#[test]
fn a_second_hint_is_wrong_action_even_with_no_hints_left() {
    let mut journey = Journey::at(2);
    journey.play(Action::Hint);
    assert_eq!(
        (journey.view().hero.hints_left, refusal(&journey, Action::Hint)),
        (0, "wrong_action")
    );
}

#[test]
fn a_hint_is_refused_as_no_hints_left_until_intelligence_reaches_another_four() {
    let mut journey = Journey::at(2);
    journey.play(Action::Hint);
    journey.answer(1);
    journey.game.hero.attributes[Intelligence] = 7;
    assert_eq!(refusal(&journey, Action::Hint), "no_hints_left");
    journey.game.hero.attributes[Intelligence] = 8;
    assert!(matches!(journey.play(Action::Hint)[..], [Event::Hinted { .. }]));
}

#[test]
fn a_gift_adds_one_and_clears_the_level() {
    for (gift, after) in Gift::ALL.into_iter().zip([(4, [8, 5]), (3, [9, 5]), (3, [8, 6])]) {
        let mut journey = Journey::at(5);
        let events = journey.play(Action::Accept { gift });
        assert_eq!(events, [Event::GiftAccepted { gift }, Event::LevelCleared { level: Level(5) }]);
        assert_eq!((journey.game.hero.lives, journey.game.hero.attributes.0), after);
    }
}

#[test]
fn at_five_lives_a_life_is_not_on_offer_and_is_wrong_action() {
    let mut journey = Journey::at(15);
    journey.game.hero.lives = 5;
    assert!(
        matches!(journey.view().encounter, Some(Encounter::Ally { gifts, .. }) if gifts == Gift::ALL[1..])
    );
    assert_eq!(refusal(&journey, Action::Accept { gift: Gift::Life }), "wrong_action");
}

#[test]
fn an_action_that_does_not_fit_the_encounter_is_wrong_action() {
    let (fight, answer) =
        (Action::Fight { attribute: Strength }, Action::Answer { value: Some(1) });
    let accept = Action::Accept { gift: Gift::Strength };
    for (level, actions) in [
        (1, &[answer, Action::Hint, accept][..]),
        (2, &[fight, accept]),
        (5, &[fight, answer, Action::Hint]),
    ] {
        assert!(
            actions.iter().all(|&action| refusal(&Journey::at(level), action) == "wrong_action")
        );
    }
}

#[test]
fn clearing_level_twenty_wins_ten_a_level_five_a_bold_win_and_twenty_five_a_life() {
    let mut journey = facing(20, [30, 40], Strength);
    journey.game.stats.levels_cleared = 19;
    journey.play(Action::Fight { attribute: Strength });
    assert_eq!(ending(&journey), ("completed", Outcome::Win, "280".to_owned()));
    assert_eq!((journey.view().level, journey.view().encounter), (Level(20), None));
    assert_eq!(journey.view().story, story::Story::told_in(Language::En).ending(Reason::Completed));
}

#[test]
fn the_last_life_lost_ends_the_game() {
    let mut journey = Journey::at(4);
    journey.game.stats.levels_cleared = 3;
    for _ in 0..3 {
        journey.answer(1);
    }
    assert_eq!(
        (ending(&journey), journey.view().level),
        (("out_of_lives", Outcome::Loss, "30".to_owned()), Level(4))
    );
}

#[test]
fn quitting_loses_and_earns_nothing_for_lives() {
    let mut journey = Journey::at(1);
    journey.play(Action::Quit);
    assert_eq!(ending(&journey), ("quit", Outcome::Loss, "0".to_owned()));
}
