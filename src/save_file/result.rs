//! How a game ended. A file and the API write it in the same way.

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::engine::{Names, Outcome, Seat, Thousandths, Verdict};
use crate::schema::placeholders::ModeStats;
use crate::service::games;
use crate::service::rankings::RatingChange;

/// How a game ended.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct GameResult {
    #[schema(required)]
    pub winner: Option<Seat>,
    /// One of the reasons in the mode's rules, or `cancelled`, or `agreed` for a draw by offer.
    pub reason: String,
    /// The mean over the seats.
    #[schema(required)]
    pub average_score: Option<Thousandths>,
    pub seats: Vec<SeatResult>,
}

/// How a game ended for one seat.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub(crate) struct SeatResult {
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
    /// Only in a rated game. Null unless it left this seat's rating alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<UnratedReason>)]
    #[expect(clippy::option_option, reason = "left out and null differ")]
    pub unrated_reason: Option<Option<UnratedReason>>,
    /// Only in a game of a challenge: whether it was finished in time to be on that board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub counted: Option<bool>,
}

/// The game ended before both had played, or the rival had too few rated games for a win to count.
#[derive(Debug, Clone, Copy, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum UnratedReason {
    Unplayed,
    NewRival,
}

impl UnratedReason {
    pub fn of(change: Option<RatingChange>) -> Option<Self> {
        match change {
            None => Some(Self::Unplayed),
            Some(RatingChange::Void) => Some(Self::NewRival),
            Some(RatingChange::By(_)) => None,
        }
    }
}

impl GameResult {
    pub fn new(reason: String, seats: Vec<SeatResult>) -> Self {
        Self {
            winner: seats.iter().find(|seat| seat.outcome == Outcome::Win).map(|won| won.seat),
            reason,
            average_score: Thousandths::mean(seats.iter().map(|seat| seat.score)),
            seats,
        }
    }

    /// `None` unless the game is finished. Ratings and `counted` are left out, since they do not follow from a file.
    pub(super) fn without_ratings(game: &games::GameSummary) -> Option<Self> {
        let seats = game.results.iter().map(|result| SeatResult::bare(result.clone()));
        Some(Self::new(game.stage.end_reason()?.to_owned(), seats.collect()))
    }

    /// For a terminal.
    pub fn lines(&self, name_of: Names<'_>) -> Vec<String> {
        let seats = self.seats.iter().flat_map(|seat| {
            let stats: Map<String, Value> =
                serde_json::from_str(seat.stats.get()).unwrap_or_default();
            let rating = match seat.unrated_reason.flatten() {
                Some(reason) => {
                    Some(format!("unrated ({})", <&str>::from(reason).replace('_', " ")))
                }
                None => seat.rating_change.flatten().map(|change| format!("rating {change:+}")),
            };
            let details: Vec<String> = stats
                .iter()
                .map(|(name, value)| format!("{} {value}", name.replace('_', " ")))
                .chain(rating)
                .chain(
                    (seat.counted == Some(false)).then(|| "too late for its challenge".to_owned()),
                )
                .collect();
            let outcome = <&str>::from(seat.outcome);
            let heading =
                format!("{}: {outcome}, with a score of {}", name_of(seat.seat), seat.score);
            [heading]
                .into_iter()
                .chain((!details.is_empty()).then(|| format!("  {}", details.join(", "))))
        });
        let average = self.average_score.filter(|_| self.seats.len() > 1);
        seats.chain(average.map(|score| format!("Average score: {score}"))).collect()
    }
}

impl SeatResult {
    pub fn new(result: games::SeatResult, game: &games::GameSummary) -> Self {
        let change = result.rating_change;
        Self {
            rating_change: game.rated.then_some(change.map(RatingChange::amount)),
            unrated_reason: game.rated.then_some(UnratedReason::of(change)),
            counted: game.challenge.as_ref().map(|_| !result.is_late),
            ..Self::bare(result)
        }
    }

    fn bare(games::SeatResult { seat, verdict, .. }: games::SeatResult) -> Self {
        let Verdict { outcome, score, stats } = verdict;
        Self {
            seat,
            outcome,
            score,
            stats,
            rating_change: None,
            unrated_reason: None,
            counted: None,
        }
    }
}
