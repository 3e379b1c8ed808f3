//! A player's rating in one mode.

use sqlx::FromRow;

use super::PlayerKey;

#[derive(Debug, Clone, Copy, PartialEq, FromRow)]
#[expect(clippy::struct_field_names, reason = "the fields are named as their columns")]
pub(crate) struct Rating {
    pub games: i64,
    pub wins: i64,
    /// In thousandths, like the deviation.
    pub rating: i64,
    pub deviation: i64,
    /// In billionths.
    pub volatility: i64,
}

/// It is committed only while the player's rating is still `before`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RatingMove {
    pub player: PlayerKey,
    pub before: Option<Rating>,
    pub after: Rating,
}

impl Rating {
    /// What players are ranked by: the rating that they very likely have at least.
    pub fn value(self) -> i64 {
        self.rating - 2 * self.deviation
    }
}
