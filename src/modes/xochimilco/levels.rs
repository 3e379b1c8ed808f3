//! The road of twenty levels.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::hero::Attributes;
use super::riddle::Kind;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Challenge {
    Villain(Attributes),
    Riddle(Kind),
    Ally,
}

const fn villain(strength: u8, intelligence: u8) -> Challenge {
    Challenge::Villain(Attributes([strength, intelligence]))
}

const ROAD: [Challenge; 20] = [
    villain(10, 8),
    Challenge::Riddle(Kind::Sum),
    villain(12, 9),
    Challenge::Riddle(Kind::Subtraction),
    Challenge::Ally,
    villain(11, 14),
    Challenge::Riddle(Kind::SmallProduct),
    villain(16, 12),
    Challenge::Riddle(Kind::LargeProduct),
    Challenge::Ally,
    villain(15, 18),
    Challenge::Riddle(Kind::Division),
    villain(19, 16),
    villain(18, 20),
    Challenge::Ally,
    villain(21, 20),
    Challenge::Riddle(Kind::Sequence),
    villain(22, 23),
    Challenge::Riddle(Kind::Logic),
    villain(25, 25),
];

/// A level, from 1 to 20.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Level(pub(super) u8);

impl Level {
    pub(super) const FIRST: Self = Self(1);

    pub(super) fn next(self) -> Option<Self> {
        (usize::from(self.0) < ROAD.len()).then_some(Self(self.0 + 1))
    }

    pub(super) fn challenge(self) -> Challenge {
        ROAD[self.index()]
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}
