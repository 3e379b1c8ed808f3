//! Statistics and results as clients see them.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::engine::{Outcome, Thousandths};
use crate::http::routes::accounts::Player;
use crate::http::routes::paging::PageItem;
use crate::schema::placeholders::AnyModeName;
use crate::schema::{Schemas, Scope};
use crate::service::rankings;
use crate::time::Time;

/// Everyone's ranked games in a mode.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct ModeStatistics {
    pub players: i64,
    /// How many results are recorded.
    pub games: i64,
    /// By metric, the mean of the players' averages. Null with no games.
    #[schema(required)]
    pub averages: Option<BTreeMap<String, Thousandths>>,
}

/// A player's ranked games, beside everyone's.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct PlayerStatistics {
    pub player: Player,
    pub modes: BTreeMap<&'static str, PlayerModeStatistics>,
}

/// A player's ranked games in one mode.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct PlayerModeStatistics {
    pub games: i64,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
    /// Games that are waiting or active, ranked or not.
    pub unfinished: i64,
    /// By the plain average of the mode's default metric. Null with no games.
    #[schema(required)]
    pub rank: Option<i64>,
    /// On the mode's default board, which is by `proven`. Null with no games.
    #[schema(required)]
    pub proven_rank: Option<i64>,
    /// As it is now, whatever the period. This and the next two are null with no rated game.
    #[schema(required)]
    pub rating: Option<Thousandths>,
    #[schema(required)]
    pub rating_deviation: Option<Thousandths>,
    #[schema(required)]
    pub rating_rank: Option<i64>,
    /// By metric. Null with no games.
    #[schema(required)]
    pub averages: Option<BTreeMap<String, Thousandths>>,
    /// By metric. Null if no one has a game.
    #[schema(required)]
    pub average_across_players: Option<BTreeMap<String, Thousandths>>,
}

/// How one ranked game ended for its player.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct RecordedResult {
    #[schema(value_type = AnyModeName)]
    mode: String,
    outcome: Outcome,
    score: Thousandths,
    /// The mode's stats, as the game showed them.
    stats: BTreeMap<String, Thousandths>,
    recorded_at: Time,
}

impl PageItem for RecordedResult {
    const PAGE: &'static str = "RecordedResults";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}

impl From<rankings::GameResult> for RecordedResult {
    fn from(
        rankings::GameResult { mode, outcome, score, stats, at, .. }: rankings::GameResult,
    ) -> Self {
        Self { mode, outcome, score, stats, recorded_at: at }
    }
}

impl From<rankings::ModeStatistics> for ModeStatistics {
    fn from(
        rankings::ModeStatistics { players, games, averages }: rankings::ModeStatistics,
    ) -> Self {
        Self { players, games, averages: unless_empty(averages) }
    }
}

impl From<rankings::PlayerModeStatistics> for PlayerModeStatistics {
    fn from(own: rankings::PlayerModeStatistics) -> Self {
        Self {
            games: own.games,
            wins: own.wins,
            losses: own.games - own.wins - own.draws,
            draws: own.draws,
            unfinished: own.unfinished,
            rank: own.rank,
            proven_rank: own.proven_rank,
            rating: own.rated.as_ref().map(rankings::LeaderboardRow::rating),
            rating_deviation: own.rated.as_ref().map(|row| row.deviation),
            rating_rank: own.rated.map(|row| row.rank),
            averages: unless_empty(own.averages),
            average_across_players: unless_empty(own.everyone.averages),
        }
    }
}

fn unless_empty<K, V>(map: BTreeMap<K, V>) -> Option<BTreeMap<K, V>> {
    (!map.is_empty()).then_some(map)
}
