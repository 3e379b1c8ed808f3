//! A player's rating in one mode.

use sqlx_macros::FromRow;

use super::PlayerKey;
use crate::engine::{Outcome, Thousandths};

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
    /// When the deviation next grows for want of a game, in microseconds. `None` while it is at its cap.
    pub ages_at: Option<i64>,
}

/// It is committed only while the player's rating is still `before`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RatingMove {
    pub player: PlayerKey,
    pub before: Option<Rating>,
    pub after: Rating,
}

/// One player's side of a rated game that both have played.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RatedSeat {
    pub moved: RatingMove,
    /// `None` for a computer, and if their account is erased.
    pub rival: Option<PlayerKey>,
    pub outcome: Outcome,
    pub change: RatingChange,
}

/// What a rated game that both have played did to a seat's rating.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum RatingChange {
    By(Thousandths),
    /// The rival was too new for a win to count, so nothing did.
    Void,
}

impl RatingChange {
    pub fn amount(self) -> Thousandths {
        match self {
            Self::By(amount) => amount,
            Self::Void => Thousandths::default(),
        }
    }

    pub(in crate::store) fn stored(amount: i64, is_void: bool) -> Self {
        if is_void { Self::Void } else { Self::By(Thousandths::parts(amount)) }
    }
}

impl Rating {
    /// What players are ranked by: the rating that they very likely have at least.
    pub fn value(self) -> i64 {
        self.rating - 2 * self.deviation
    }
}
