//! What a client asks of a board.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::Rules;
use crate::http::api::Format;
use crate::http::routes::paging::Paging;
use crate::schema::placeholders::{AnyModeName, ModeMetric};
use crate::service::rankings;
use crate::time::CalendarPeriod;

#[derive(Debug, Deserialize, ToSchema)]
pub(super) struct LeaderboardQuery {
    /// What to rank by. `wins` is 1 or 0 a game, so its average is the win rate.
    #[schema(value_type = Option<ModeMetric>)]
    pub metric: Option<String>,
    #[serde(default)]
    #[schema(default = Aggregate::default)]
    pub aggregate: Aggregate,
    /// `all`, the current `month` or `week`, or any one, such as `2026-12` or `2026-W51`.
    #[schema(default = "all")]
    pub period: Option<String>,
    /// Players with fewer games are left out of the ranks, the count and the average.
    #[schema(default = 1, minimum = 1)]
    pub min_games: Option<u32>,
    #[serde(flatten)]
    pub part: BoardPart,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct LeaderboardDownload {
    #[serde(flatten)]
    pub board: LeaderboardQuery,
    pub format: Option<Format>,
}

/// Which part of a board to read, or all of it as CSV.
#[derive(Deserialize, ToSchema)]
pub(in crate::http::routes) struct BoardDownload {
    #[serde(flatten)]
    pub part: BoardPart,
    pub format: Option<Format>,
}

/// Which part of a board to read.
#[derive(Debug, Default, Deserialize, ToSchema)]
pub(in crate::http::routes) struct BoardPart {
    /// Ids, with commas between. The ranks, the count and the average are then these players' alone.
    #[serde(default)]
    #[schema(max_items = 100)]
    pub players: Vec<Uuid>,
    #[serde(default)]
    #[schema(default = Programs::default)]
    pub programs: Programs,
    /// A player's id: gives the page that has them in its middle.
    pub around: Option<Uuid>,
    #[serde(flatten)]
    pub paging: Paging,
}

/// Whether the ranks, the count and the average take in the accounts that are marked as programs.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::http::routes) enum Programs {
    #[default]
    Include,
    Exclude,
    Only,
}

impl From<Programs> for rankings::Programs {
    fn from(programs: Programs) -> Self {
        match programs {
            Programs::Include => Self::Include,
            Programs::Exclude => Self::Exclude,
            Programs::Only => Self::Only,
        }
    }
}

/// How a player's games are combined into one value. `proven` is their total over the games that they
/// started, plus 3.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Aggregate {
    Average,
    Max,
    Total,
    #[default]
    Proven,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct StatisticsQuery {
    /// `all`, the current `month` or `week`, or any one, such as `2026-12` or `2026-W51`.
    #[schema(default = "all")]
    pub period: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ResultsQuery {
    /// Only results of this mode.
    #[schema(value_type = Option<AnyModeName>)]
    pub mode: Option<String>,
    pub format: Option<Format>,
    #[serde(flatten)]
    pub paging: Paging,
}

impl LeaderboardQuery {
    /// With the mode's defaults filled in.
    pub fn of_mode<R: Rules>(self, period: CalendarPeriod) -> rankings::LeaderboardQuery {
        let BoardPart { players, programs, around, paging } = self.part;
        let board = rankings::BoardChoice {
            mode: R::NAME,
            period: period.to_string(),
            metric: self.metric.unwrap_or_else(|| R::DEFAULT_METRIC.to_owned()),
            aggregate: match self.aggregate {
                Aggregate::Average => rankings::Aggregate::Average,
                Aggregate::Max => rankings::Aggregate::Max,
                Aggregate::Total => rankings::Aggregate::Total,
                Aggregate::Proven => rankings::Aggregate::Proven,
            },
            min_games: self.min_games.unwrap_or(1),
            players,
            programs: programs.into(),
        };
        rankings::LeaderboardQuery { board, around, paging: paging.into() }
    }
}
