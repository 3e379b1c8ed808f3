//! The arithmetic behind the riddles. Their words are in the story files.

use serde::{Deserialize, Serialize};

use crate::engine::Dice;

const LARGEST_ANSWER: u16 = 999;
const TERMS_SHOWN: usize = 6;

/// What a level asks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Sum,
    Subtraction,
    SmallProduct,
    LargeProduct,
    Division,
    Sequence,
    Logic,
}

/// One form of question, to be filled with numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Sum,
    Subtraction,
    SmallProduct,
    LargeProduct,
    Division,
    GrowingSteps,
    DoubleAndAdd,
    SumOfLastTwo,
    UpAndDown,
    HeadsAndLegs,
    SumAndDifference,
    Ages,
    Handshakes,
    HalfSold,
}

impl Kind {
    pub(super) fn pattern(self, dice: &mut Dice) -> Pattern {
        use Pattern as P;
        match self {
            Self::Sum => P::Sum,
            Self::Subtraction => P::Subtraction,
            Self::SmallProduct => P::SmallProduct,
            Self::LargeProduct => P::LargeProduct,
            Self::Division => P::Division,
            Self::Sequence => {
                dice.one_of([P::GrowingSteps, P::DoubleAndAdd, P::SumOfLastTwo, P::UpAndDown])
            }
            Self::Logic => dice.one_of([
                P::HeadsAndLegs,
                P::SumAndDifference,
                P::Ages,
                P::Handshakes,
                P::HalfSold,
            ]),
        }
    }
}

impl Pattern {
    /// The numbers that the question shows, and its answer.
    pub(super) fn generate(self, dice: &mut Dice) -> (Vec<u16>, u16) {
        let mut roll = |low: u16, high: u16| dice.roll(low..=high);
        match self {
            Self::Sum => {
                let (a, b) = (roll(12, 69), roll(12, 69));
                (vec![a, b], a + b)
            }
            Self::Subtraction => {
                let (taken, left) = (roll(26, 99), roll(17, 99));
                (vec![left + taken, taken], left)
            }
            Self::SmallProduct => {
                let (a, b) = (roll(3, 9), roll(3, 9));
                (vec![a, b], a * b)
            }
            Self::LargeProduct => {
                let a = roll(12, 39);
                let b = roll(12, (LARGEST_ANSWER / a).min(39));
                (vec![a, b], a * b)
            }
            Self::Division => {
                let (divisor, quotient) = (roll(12, 24), roll(13, 41));
                (vec![divisor * quotient, divisor], quotient)
            }
            Self::GrowingSteps => {
                let (first, step, growth) = (roll(1, 40), roll(1, 9), roll(2, 7));
                sequence([first, first + step], |before, last| last + (last - before) + growth)
            }
            Self::DoubleAndAdd => {
                let (first, added) = (roll(1, 9), roll(1, 6));
                sequence([first, 2 * first + added], |_, last| 2 * last + added)
            }
            Self::SumOfLastTwo => {
                let first = roll(2, 20);
                sequence([first, first + roll(1, 20)], |before, last| before + last)
            }
            Self::UpAndDown => {
                let (first, down) = (roll(5, 60), roll(2, 9));
                let gain = roll(3, 15);
                sequence([first, first + down + gain], |before, _| before + gain)
            }
            Self::HeadsAndLegs => {
                let (herons, axolotls) = (roll(5, 30), roll(5, 34));
                (vec![herons + axolotls, 2 * herons + 4 * axolotls], axolotls)
            }
            Self::SumAndDifference => {
                let (larger, more) = (roll(90, 400), roll(11, 79));
                (vec![2 * larger - more, more], larger)
            }
            Self::Ages => {
                // The grandmother's age then, `times` the girl's, stays a believable one.
                let (girl, years) = (roll(4, 23), roll(2, 6));
                let times = 50_u16.div_ceil(girl + years) + 1;
                (vec![(times - 1) * (girl + years), years, times], girl)
            }
            Self::Handshakes => {
                let rowers = roll(8, 31);
                (vec![rowers], rowers * (rowers - 1) / 2)
            }
            Self::HalfSold => {
                let (given, left) = (roll(6, 40), roll(11, 90));
                (vec![given, left], 2 * (given + left))
            }
        }
    }
}

/// The terms to show and the one after them, each made from the two before it.
fn sequence([mut before, mut last]: [u16; 2], next: impl Fn(u16, u16) -> u16) -> (Vec<u16>, u16) {
    let mut shown = vec![before];
    while shown.len() < TERMS_SHOWN {
        shown.push(last);
        (before, last) = (last, next(before, last));
    }
    (shown, last)
}
