//! The parts of an exported account that no other route shows.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::{Outcome, Seat, Thousandths};
use crate::http::routes::moderation::AuditAction;
use crate::service::moderation::AuditEntry;
use crate::service::personal_data::{ModeRating, SeenTurn};
use crate::service::rankings::GameResult;
use crate::time::Time;

/// Your rating in one mode.
#[derive(Serialize, ToSchema)]
pub(super) struct ExportedRating {
    mode: String,
    rating: Thousandths,
    deviation: Thousandths,
    games: i64,
    wins: i64,
}

impl From<ModeRating> for ExportedRating {
    fn from(ModeRating { mode, rating: own, .. }: ModeRating) -> Self {
        let [rating, deviation] = [own.rating, own.deviation].map(Thousandths::parts);
        Self { mode, rating, deviation, games: own.games, wins: own.wins }
    }
}

/// How a ranked game, or a game of a challenge, ended for you. It outlives the game.
#[derive(Serialize, ToSchema)]
pub(super) struct ExportedResult {
    mode: String,
    outcome: Outcome,
    score: Thousandths,
    stats: BTreeMap<String, Thousandths>,
    #[schema(required)]
    challenge: Option<Uuid>,
    started_at: Time,
    recorded_at: Time,
}

impl From<GameResult> for ExportedResult {
    fn from(result: GameResult) -> Self {
        let GameResult { mode, outcome, score, stats, challenge, started_at, at, .. } = result;
        Self { mode, outcome, score, stats, challenge, started_at, recorded_at: at }
    }
}

/// Something that a moderator did to your account.
#[derive(Serialize, ToSchema)]
pub(super) struct ExportedModeration {
    at: Time,
    action: AuditAction,
    #[schema(required)]
    old_name: Option<String>,
    #[schema(required)]
    reason: Option<String>,
}

impl From<AuditEntry> for ExportedModeration {
    fn from(AuditEntry { at, action, old_name, reason, .. }: AuditEntry) -> Self {
        Self { at, action: action.into(), old_name, reason }
    }
}

/// One version of a game, as your seat saw it.
#[derive(Serialize, ToSchema)]
pub(super) struct ExportedTurn {
    version: i64,
    /// `acted`, `timed_out`, `joined`, `left`, `declined_seat`, `offered`, `declined_offers` or `undone`.
    kind: &'static str,
    seat: Seat,
    /// Null unless you took it.
    #[schema(value_type = Option<Object>, required)]
    action: Option<Box<RawValue>>,
    #[schema(required)]
    undone_to: Option<i64>,
    #[schema(value_type = Vec<Object>)]
    events: Vec<Box<RawValue>>,
    at: Time,
}

impl From<SeenTurn> for ExportedTurn {
    fn from(SeenTurn { version, kind, seat, at, action, undone_to, events }: SeenTurn) -> Self {
        Self { version, kind, seat, action, undone_to, events, at }
    }
}
