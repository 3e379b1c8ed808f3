//! How a game turned out for one seat.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Seat, Thousandths};

/// How a game ended for a seat.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    /// It won. At most one seat does.
    Win,
    /// It lost, or quit.
    Loss,
    /// It neither won nor lost.
    Draw,
}

/// A seat's final result. Once the rules give one, it never changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Verdict<Stats> {
    /// Whether it won.
    pub outcome: Outcome,
    /// Higher is better.
    pub score: Thousandths,
    /// The mode's own numbers.
    pub stats: Stats,
}

impl<Stats: Default> Verdict<Stats> {
    /// The verdict of `seat` in a game that has one winner, or else is drawn. A win scores 1, a draw
    /// a half and a loss 0, and the stats are the default.
    #[must_use]
    pub fn of(seat: Seat, winner: Option<Seat>) -> Self {
        let (outcome, score) = match winner {
            Some(winner) if winner == seat => (Outcome::Win, Thousandths::whole(1)),
            Some(_) => (Outcome::Loss, Thousandths::ZERO),
            None => (Outcome::Draw, Thousandths::parts(500)),
        };
        Self { outcome, score, stats: Stats::default() }
    }
}

/// For a mode that is ranked by its score and its wins alone.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = Stats, description = "This mode has no stats.")]
pub struct NoStats {}
