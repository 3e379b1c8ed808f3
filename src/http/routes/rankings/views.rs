//! Boards and statistics as clients see them.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::forms::Aggregate;
use crate::engine::Thousandths;
use crate::http::openapi::placeholders::AnyModeName;
use crate::http::routes::accounts::Player;
use crate::service::rankings;
use crate::time::Period;

/// A page of a mode's players, highest first.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Leaderboard {
    #[schema(value_type = AnyModeName)]
    pub mode: &'static str,
    pub metric: String,
    pub aggregate: Aggregate,
    pub period: Period,
    /// How many players are on the whole board.
    pub players: i64,
    /// The mean of the players' values, each player counted once. Null on an empty board.
    #[schema(required)]
    pub average_across_players: Option<Thousandths>,
    pub items: Vec<LeaderboardRow>,
    /// The `cursor` of the next page. Null on the last.
    #[schema(required)]
    pub next: Option<String>,
}

/// One player on a leaderboard.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct LeaderboardRow {
    /// Equal values share a rank: 1, 2, 2, 4.
    pub rank: i64,
    pub player: Player,
    pub games: i64,
    pub wins: i64,
    pub value: Thousandths,
    /// `value` less `average_across_players`.
    pub vs_average: Thousandths,
}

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
    /// On the mode's default board. Null with no games.
    #[schema(required)]
    pub rank: Option<i64>,
    /// By metric. Null with no games.
    #[schema(required)]
    pub averages: Option<BTreeMap<String, Thousandths>>,
    /// By metric. Null if no one has a game.
    #[schema(required)]
    pub average_across_players: Option<BTreeMap<String, Thousandths>>,
}

impl From<rankings::LeaderboardRow> for LeaderboardRow {
    fn from(row: rankings::LeaderboardRow) -> Self {
        let rankings::LeaderboardRow { rank, player, games, wins, value, vs_average } = row;
        Self { rank, player: player.into(), games, wins, value, vs_average }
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
            averages: unless_empty(own.averages),
            average_across_players: unless_empty(own.everyone.averages),
        }
    }
}

fn unless_empty<K, V>(map: BTreeMap<K, V>) -> Option<BTreeMap<K, V>> {
    (!map.is_empty()).then_some(map)
}
