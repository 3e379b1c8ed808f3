//! Riddles are solved here from their words alone, with none of the code that made them.

use std::collections::BTreeSet;

use super::*;

const RIDDLE_LEVELS: [u8; 7] = [2, 4, 7, 9, 12, 17, 19];

fn journeys(level: u8, language: Language, count: u32) -> impl Iterator<Item = Journey> {
    (0..count).map(move |seed| {
        let mut journey = Journey::start(HeroId::Maria, language, seed);
        journey.jump_to(level);
        journey
    })
}

fn numbers_in(text: &str) -> Vec<i32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Every number from 0 to 999 that answers the question.
fn solutions(level: u8, question: &str) -> Vec<i32> {
    let numbers = numbers_in(question);
    let is_bare = |sign| question == format!("{} {sign} {}", numbers[0], numbers[1]);
    let mentions = |words: [&str; 2]| words.iter().any(|word| question.contains(word));
    let fits: Box<dyn Fn(i32) -> bool> = match (level, &numbers[..]) {
        (2, &[a, b]) if is_bare('+') => Box::new(move |x| x == a + b),
        (4, &[a, b]) if is_bare('-') => Box::new(move |x| x == a - b),
        (7, &[a @ 1..=9, b @ 1..=9]) | (9, &[a @ 10..=99, b @ 10..=99]) if is_bare('×') => {
            Box::new(move |x| x == a * b)
        }
        (12, &[a, b]) if is_bare('÷') => Box::new(move |x| x * b == a),
        (17, terms) if terms.len() >= 5 && mentions(["next", "sigue"]) => {
            return continuations(terms);
        }
        (19, &[heads, legs]) if mentions(["legs", "patas"]) => {
            Box::new(move |x| 4 * x + 2 * (heads - x) == legs)
        }
        (19, &[both, more]) if mentions(["fuller", "cargada"]) => {
            Box::new(move |x| x + (x - more) == both)
        }
        (19, &[gap, years, times]) if mentions(["granddaughter", "nieta"]) => {
            Box::new(move |x| x + gap + years == times * (x + years))
        }
        (19, &[rowers]) if mentions(["hands", "manos"]) => {
            Box::new(move |x| x == (1..rowers).sum::<i32>())
        }
        (19, &[given, left]) if mentions(["half", "mitad"]) => {
            Box::new(move |x| x % 2 == 0 && x / 2 - given == left)
        }
        _ => panic!("level {level} cannot ask {question:?}"),
    };
    (0..=999).filter(|&x| fits(x)).collect()
}

/// What each simple rule that fits all the terms says comes next.
fn continuations(terms: &[i32]) -> Vec<i32> {
    let rules: [fn(&[i32]) -> bool; 5] = [
        |t| t.windows(4).all(|w| w[3] - 2 * w[2] + w[1] == w[2] - 2 * w[1] + w[0]),
        |t| t.windows(3).all(|w| w[2] == w[1] + w[0]),
        |t| t.windows(3).all(|w| w[2] - 2 * w[1] == w[1] - 2 * w[0]),
        |t| t.windows(3).all(|w| w[2] - 3 * w[1] == w[1] - 3 * w[0]),
        |t| t.windows(5).all(|w| w[4] - w[2] == w[2] - w[0]),
    ];
    let fitting: Vec<_> = rules.into_iter().filter(|rule| rule(terms)).collect();
    (0..=999).filter(|&next| fitting.iter().any(|rule| rule(&[terms, &[next]].concat()))).collect()
}

#[test]
fn every_riddle_has_one_answer_from_0_to_999_and_it_is_the_one_that_the_game_expects() {
    for level in RIDDLE_LEVELS {
        for journey in [Language::En, Language::Es]
            .into_iter()
            .flat_map(|language| journeys(level, language, 1500))
        {
            let Some(Encounter::Riddle { question, .. }) = journey.view().encounter else {
                panic!()
            };
            assert_eq!(
                solutions(level, &question),
                [i32::from(journey.riddle().answer)],
                "{question}"
            );
        }
    }
}

#[test]
fn sequences_and_logic_problems_have_at_least_four_patterns_each() {
    for level in [17, 19] {
        let patterns: BTreeSet<_> =
            journeys(level, Language::En, 100).map(|j| j.riddle().pattern).collect();
        assert!(patterns.len() >= 4);
    }
}

#[test]
fn the_view_does_not_depend_on_a_pending_answer() {
    for journey in RIDDLE_LEVELS.map(Journey::at) {
        let mut other = journey.clone();
        let Scene::Riddle(riddle) = &mut other.game.scene else { panic!() };
        riddle.answer += 1;
        assert_eq!(journey.view(), other.view());
    }
}

#[test]
fn a_hint_holds_the_answer_among_three_and_no_rule_of_thumb_picks_it_out() {
    fn by<K: Ord>(candidates: [u16; 3], key: impl Fn(u16) -> K) -> u16 {
        candidates.into_iter().min_by_key(|&candidate| key(candidate)).unwrap()
    }
    type Guess = fn([u16; 3]) -> u16;
    let guesses: [(&str, Guess); 10] = [
        ("first", |c| c[0]),
        ("second", |c| c[1]),
        ("last", |c| c[2]),
        ("lowest", |c| by(c, |x| x)),
        ("highest", |c| by(c, std::cmp::Reverse)),
        ("middle", |c| by(c, |x| c.iter().map(|y| y.abs_diff(x)).sum::<u16>())),
        ("outlier", |c| by(c, |x| std::cmp::Reverse(c.iter().map(|y| y.abs_diff(x)).sum::<u16>()))),
        ("even", |c| by(c, |x| x % 2)),
        ("odd one out", |c| by(c, |x| c.iter().filter(|&y| y % 2 == x % 2).count())),
        ("roundest", |c| by(c, |x| x % 5 != 0)),
    ];
    for level in RIDDLE_LEVELS {
        let hints: Vec<_> = journeys(level, Language::En, 3000)
            .map(|mut journey| {
                let Event::Hinted { candidates } = journey.play(Action::Hint)[0] else { panic!() };
                assert!(matches!(journey.view().encounter, Some(Encounter::Riddle { candidates: shown, .. }) if shown == Some(candidates)));
                let distinct = BTreeSet::from(candidates);
                assert!(distinct.len() == 3 && distinct.contains(&journey.riddle().answer) && distinct.last() <= Some(&999));
                (candidates, journey.riddle().answer)
            })
            .collect();
        for (name, guess) in guesses {
            let right =
                hints.iter().filter(|&&(candidates, answer)| guess(candidates) == answer).count();
            assert!(
                (880..=1120).contains(&right),
                "at level {level} the {name} is right {right} times in 3000"
            );
        }
    }
}
