//! How games ended, as clients see it.

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::engine::{Outcome, Seat, Thousandths, Verdict};
use crate::http::openapi::placeholders::ModeStats;
use crate::service::games;

/// How a game ended.
#[derive(Debug, Serialize, ToSchema)]
pub(in crate::http::routes) struct GameResult {
    #[schema(required)]
    pub winner: Option<Seat>,
    /// One of the reasons in the mode's rules.
    pub reason: String,
    /// The mean over the seats.
    #[schema(required)]
    pub average_score: Option<Thousandths>,
    pub seats: Vec<SeatResult>,
}

/// How a game ended for one seat.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub(in crate::http::routes) struct SeatResult {
    pub seat: Seat,
    pub outcome: Outcome,
    pub score: Thousandths,
    #[schema(value_type = ModeStats)]
    pub stats: Box<RawValue>,
    /// Only in a rated game. Null if it ended before both had played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Thousandths>)]
    #[expect(clippy::option_option, reason = "left out and null differ")]
    pub rating_change: Option<Option<Thousandths>>,
}

impl GameResult {
    pub(super) fn new(reason: String, seats: Vec<SeatResult>) -> Self {
        Self {
            winner: seats.iter().find(|seat| seat.outcome == Outcome::Win).map(|won| won.seat),
            reason,
            average_score: Thousandths::mean(seats.iter().map(|seat| seat.score)),
            seats,
        }
    }
}

impl SeatResult {
    pub(super) fn new(
        games::SeatResult { seat, verdict, rating_change }: games::SeatResult,
        is_rated: bool,
    ) -> Self {
        let Verdict { outcome, score, stats } = verdict;
        Self { seat, outcome, score, stats, rating_change: is_rated.then_some(rating_change) }
    }
}
