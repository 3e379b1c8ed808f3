//! A game as a player is shown it.

use serde::Serialize;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use uuid::Uuid;

use super::placeholder::{ModeAction, ModeEvent, ModeName, ModeSetup, ModeStats, ModeView};
use super::{Error, Player, Result};
use crate::engine::{Outcome, Rules, Seat, Thousandths, Verdict};
use crate::store::{GameRecord, Status};
use crate::time::Time;

/// A game as your seat sees it.
#[derive(Debug, Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub(crate) struct Game<R: Rules> {
    #[serde(flatten)]
    pub summary: GameSummary,
    /// Null while the game waits for people to join.
    #[schema(value_type = Option<ModeView>, required)]
    pub view: Option<R::View>,
    /// What this request caused. Empty on a plain read.
    #[schema(value_type = Vec<ModeEvent>)]
    pub events: Vec<R::Event>,
    /// All that you may do now, each ready to be posted.
    #[schema(value_type = Vec<ModeAction>)]
    pub legal_actions: Vec<R::Action>,
}

/// A game without its view, events and legal actions.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct GameSummary {
    pub id: Uuid,
    #[schema(value_type = ModeName)]
    pub mode: String,
    pub status: Status,
    /// Rises by 1 with each accepted action, the computer seats' replies included in it.
    pub version: i64,
    /// Whether its result counts on the leaderboard.
    pub ranked: bool,
    /// Under one rules version, the same seed, setup and actions give the same game.
    pub rules_version: i64,
    #[schema(value_type = ModeSetup)]
    pub setup: Box<RawValue>,
    pub seats: Vec<SeatHolder>,
    #[schema(required)]
    pub you: Option<Seat>,
    /// Null unless the game is active.
    #[schema(required)]
    pub to_act: Option<Seat>,
    /// When the server ends the current turn, in a game between people.
    #[schema(required)]
    pub deadline: Option<Time>,
    /// Null until the game is finished.
    #[schema(required)]
    pub result: Option<GameResult>,
    /// Null until your own outcome is settled.
    #[schema(required)]
    pub your_result: Option<SeatResult>,
    /// Null until the game is finished, unless you chose it.
    #[schema(required)]
    pub seed: Option<String>,
    /// The SHA-256 of the seed's UTF-8 text, in hexadecimal.
    pub seed_sha256: String,
    pub created_at: Time,
    pub updated_at: Time,
}

/// Who has a seat. Both are null while it is free, or after its player erased their account.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct SeatHolder {
    pub seat: Seat,
    #[schema(required)]
    pub player: Option<Player>,
    #[schema(required)]
    pub bot: Option<String>,
}

/// How a game ended.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct GameResult {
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
pub(crate) struct SeatResult {
    pub seat: Seat,
    pub outcome: Outcome,
    pub score: Thousandths,
    #[schema(value_type = ModeStats)]
    pub stats: Box<RawValue>,
}

impl GameSummary {
    /// Needs no state and no rules, so a list can mix modes and show a game whose state is damaged.
    pub(super) fn of(record: &GameRecord, you: Option<Seat>) -> Result<Self> {
        let corrupt = |cause| Error::corrupt(record.id, cause);
        let results = seat_results(record).map_err(corrupt)?;
        let seed_is_shown = !record.seed_is_secret || record.status == Status::Finished;
        let seats = Seat::all(record.seats.len()).zip(&record.seats);
        Ok(Self {
            id: record.id,
            mode: record.mode.clone(),
            status: record.status,
            version: record.version,
            ranked: record.ranked,
            rules_version: record.rules_version,
            setup: RawValue::from_string(record.setup.clone()).map_err(corrupt)?,
            seats: seats
                .map(|(seat, held)| SeatHolder {
                    seat,
                    player: held.player.clone(),
                    bot: held.bot.clone(),
                })
                .collect(),
            you,
            to_act: record.to_act.map(Seat),
            deadline: record.deadline,
            your_result: results.iter().find(|result| Some(result.seat) == you).cloned(),
            result: record.end_reason.clone().map(|reason| GameResult::new(reason, results)),
            seed: seed_is_shown.then(|| record.seed.clone()),
            seed_sha256: hex::encode(Sha256::digest(&record.seed)),
            created_at: record.created_at,
            updated_at: record.updated_at,
        })
    }
}

impl GameResult {
    fn new(reason: String, seats: Vec<SeatResult>) -> Self {
        Self {
            winner: seats.iter().find(|seat| seat.outcome == Outcome::Win).map(|won| won.seat),
            reason,
            average_score: Thousandths::mean(seats.iter().map(|seat| seat.score)),
            seats,
        }
    }
}

fn seat_results(record: &GameRecord) -> serde_json::Result<Vec<SeatResult>> {
    let seats = Seat::all(record.seats.len()).zip(&record.seats);
    let settled = seats.filter_map(|(seat, held)| Some((seat, held.verdict.as_deref()?)));
    settled
        .map(|(seat, verdict)| {
            let Verdict { outcome, score, stats } = serde_json::from_str(verdict)?;
            Ok(SeatResult { seat, outcome, score, stats })
        })
        .collect()
}

pub(super) fn seat_of(record: &GameRecord, player: &Player) -> Option<Seat> {
    let seats = Seat::all(record.seats.len()).zip(&record.seats);
    seats
        .filter(|(_, held)| held.player.as_ref().is_some_and(|holder| holder.key == player.key))
        .map(|(seat, _)| seat)
        .next()
}

/// To a player without a seat in it, a game does not exist.
pub(super) fn require_seat<R: Rules>(record: &GameRecord, player: &Player) -> Result<Seat> {
    seat_of(record, player).ok_or(Error::NoSuchGame(R::NAME))
}
