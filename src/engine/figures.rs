//! The numbers in a refusal's sentence, for clients that word it themselves.

use super::Tenths;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Figures {
    /// The most that there may be of something.
    Limit(i64),
    /// How much there is of something that has reached its limit.
    Usage { used: i64, limit: i64 },
    /// What a number, or the length of a text or a list, must be within.
    Range { minimum: i64, maximum: i64 },
    /// A price that cannot be paid.
    Shortfall { cost: Tenths, available: Tenths },
    /// The version that a game is at.
    Version(i64),
}

impl Figures {
    pub(crate) fn limit(most: usize) -> Option<Self> {
        most.try_into().ok().map(Self::Limit)
    }

    pub(crate) fn lengths(least: usize, most: usize) -> Option<Self> {
        Some(Self::Range { minimum: least.try_into().ok()?, maximum: most.try_into().ok()? })
    }
}
