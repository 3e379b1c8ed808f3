//! Riddles: posing one, hinting at it and judging an answer.

mod patterns;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub(super) use self::patterns::{Kind, Pattern};
use super::story::Story;
use super::{Event, Language, Stats};
use crate::engine::{Dice, Events};

/// How many answers a hint's three are cut from. More makes the three closer together, but every
/// pattern must have at least this many.
const HINT_POOL: usize = 15;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Riddle {
    pub pattern: Pattern,
    pub question: String,
    pub answer: u16,
    pub candidates: Option<[u16; 3]>,
}

impl Riddle {
    pub fn pose(kind: Kind, language: Language, dice: &mut Dice) -> Self {
        let pattern = kind.pattern(dice);
        let (numbers, answer) = pattern.generate(dice);
        Self {
            pattern,
            question: Story::told_in(language).question(pattern, &numbers),
            answer,
            candidates: None,
        }
    }

    /// Three candidates, of which none looks more like the answer than another.
    ///
    /// The decoys are answers to other riddles of the pattern, so they are as plausible. They are
    /// sorted together with the true one and cut into threes, so they lie close to it, and it is
    /// as often the lowest as the middle or the highest.
    pub fn narrow(&mut self, dice: &mut Dice) -> [u16; 3] {
        let mut pool = BTreeSet::from([self.answer]);
        while pool.len() < HINT_POOL {
            pool.insert(self.pattern.generate(dice).1);
        }
        let first = pool.range(..self.answer).count() / 3 * 3;
        let sorted = Vec::from_iter(pool);
        let mut candidates = std::array::from_fn(|offset| sorted[first + offset]);
        dice.shuffle(&mut candidates);
        *self.candidates.insert(candidates)
    }

    /// Says whether the value is right, and reveals the answer either way.
    pub fn judge(&self, value: Option<u16>, stats: &mut Stats, events: &mut Events<Event>) -> bool {
        let correct = value == Some(self.answer);
        stats.riddles_solved += u32::from(correct);
        stats.riddles_failed += u32::from(!correct);
        events.announce(Event::Answered {
            value: value.unwrap_or_default(),
            correct,
            answer: self.answer,
        });
        correct
    }
}
