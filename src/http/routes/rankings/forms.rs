//! What a client asks of a board.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::Rules;
use crate::http::openapi::placeholders::ModeMetric;
use crate::http::routes::paging::Paging;
use crate::service::rankings;
use crate::time::Period;

#[derive(Debug, Default, Deserialize, ToSchema)]
pub(super) struct LeaderboardQuery {
    /// What to rank by. `wins` is 1 or 0 a game, so its average is the win rate.
    #[schema(value_type = Option<ModeMetric>)]
    pub metric: Option<String>,
    #[serde(default)]
    #[schema(default = Aggregate::default)]
    pub aggregate: Aggregate,
    #[serde(default)]
    #[schema(default = Period::default)]
    pub period: Period,
    /// Players with fewer games are left out of the ranks, the count and the average.
    #[schema(default = 1, minimum = 1)]
    pub min_games: Option<u32>,
    /// A player's id: gives the page that has them in its middle.
    pub around: Option<Uuid>,
    #[serde(flatten)]
    pub paging: Paging,
}

/// How a player's games are combined into one value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Aggregate {
    #[default]
    Average,
    Max,
    Total,
}

impl LeaderboardQuery {
    /// With the mode's defaults filled in.
    pub fn of_mode<R: Rules>(self) -> rankings::LeaderboardQuery {
        rankings::LeaderboardQuery {
            mode: R::NAME,
            metric: self.metric.unwrap_or_else(|| R::DEFAULT_METRIC.to_owned()),
            aggregate: match self.aggregate {
                Aggregate::Average => rankings::Aggregate::Average,
                Aggregate::Max => rankings::Aggregate::Max,
                Aggregate::Total => rankings::Aggregate::Total,
            },
            period: self.period,
            min_games: self.min_games.unwrap_or(1),
            around: self.around,
            paging: self.paging.into(),
        }
    }
}
