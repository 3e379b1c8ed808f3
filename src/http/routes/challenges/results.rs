//! The maker's table of a challenge.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::{Outcome, Thousandths};
use crate::http::api::{CsvRow, headings, optional_cell};
use crate::http::routes::accounts::Player;
use crate::http::routes::paging::PageItem;
use crate::http::routes::rankings::csv::stat_cells;
use crate::schema::{Schemas, Scope};
use crate::service::{challenges, for_a_spreadsheet};
use crate::time::Time;

/// One game of one player, whether or not they have started it.
#[derive(Serialize, ToSchema)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent fields of the API")]
pub(super) struct ChallengeResult {
    /// Null if they have been erased.
    #[schema(required)]
    player: Option<Player>,
    player_id: Uuid,
    erased: bool,
    suspended: bool,
    /// Which of the challenge's games it is, from 1.
    challenge_game: i64,
    /// The game's id. Null until it is started, and once it is no longer kept.
    #[schema(required)]
    game: Option<Uuid>,
    status: ChallengeGameStatus,
    /// This and the next two are null until it is finished.
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    score: Option<Thousandths>,
    #[schema(required)]
    stats: Option<BTreeMap<String, Thousandths>>,
    #[schema(required)]
    started_at: Option<Time>,
    #[schema(required)]
    finished_at: Option<Time>,
    /// Whether it was finished after the challenge had closed.
    late: bool,
    /// Whether it is part of a total on the board.
    counted: bool,
}

/// How far a player has got with one game.
#[derive(Clone, Copy, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum ChallengeGameStatus {
    NotStarted,
    Active,
    Finished,
}

impl From<challenges::ResultRow> for ChallengeResult {
    fn from(row: challenges::ResultRow) -> Self {
        let status = match row.started_at {
            None => ChallengeGameStatus::NotStarted,
            Some(_) if row.verdict.is_some() || row.is_late => ChallengeGameStatus::Finished,
            Some(_) => ChallengeGameStatus::Active,
        };
        Self {
            counted: row.is_counted(),
            erased: row.player.is_none(),
            player: row.player.map(Into::into),
            player_id: row.player_id,
            suspended: row.is_suspended,
            challenge_game: row.number,
            game: row.game,
            status,
            outcome: row.verdict.as_ref().map(|verdict| verdict.outcome),
            score: row.verdict.as_ref().map(|verdict| verdict.score),
            stats: row.verdict.map(|verdict| verdict.stats),
            started_at: row.started_at,
            finished_at: row.finished_at,
            late: row.is_late,
        }
    }
}

impl ChallengeResult {
    pub fn headings(stats: &[String]) -> CsvRow {
        let first = headings(&["name", "challenge_game", "status", "counted", "outcome", "score"]);
        let last = headings(&[
            "started_at",
            "finished_at",
            "late",
            "erased",
            "suspended",
            "player_id",
            "game",
            "program",
        ]);
        [first, stats.to_vec(), last].concat()
    }

    pub fn cells(self, stats: &[String]) -> CsvRow {
        let first = vec![
            optional_cell(self.player.as_ref().map(|player| for_a_spreadsheet(&player.name))),
            self.challenge_game.to_string(),
            <&str>::from(self.status).to_owned(),
            self.counted.to_string(),
            optional_cell(self.outcome.map(<&str>::from)),
            optional_cell(self.score),
        ];
        let last = vec![
            optional_cell(self.started_at),
            optional_cell(self.finished_at),
            self.late.to_string(),
            self.erased.to_string(),
            self.suspended.to_string(),
            self.player_id.to_string(),
            optional_cell(self.game),
            optional_cell(self.player.map(|player| player.program)),
        ];
        [first, stat_cells(stats, &self.stats.unwrap_or_default()), last].concat()
    }
}

impl PageItem for ChallengeResult {
    const PAGE: &'static str = "ChallengeResults";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}
