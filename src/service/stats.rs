//! Averages: a mode's across its players, and a player's own beside them.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Error, ModeInfo, Player, Result, Service, modes};
use crate::engine::Thousandths;
use crate::store::{Aggregate, Board, Start};
use crate::time::Period;

/// Everyone's ranked games in a mode.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct ModeStatistics {
    pub players: i64,
    /// How many results are recorded.
    pub games: i64,
    /// By metric, the mean of the players' averages. Null with no games.
    #[schema(required)]
    pub averages: Option<BTreeMap<String, Thousandths>>,
}

/// A player's ranked games, beside everyone's.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct PlayerStatistics {
    pub player: Player,
    pub modes: BTreeMap<&'static str, PlayerModeStatistics>,
}

/// A player's ranked games in one mode.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct PlayerModeStatistics {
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

impl Service {
    pub async fn mode_statistics(&self, mode: &str) -> Result<ModeStatistics> {
        let boards = self.store.board_totals(mode, &self.all_time()).await?;
        let (players, games) = boards.first().map_or((0, 0), |board| (board.players, board.games));
        let averages = boards.into_iter().filter_map(|board| {
            Some((
                board.metric,
                Thousandths::parts(board.sum_average).divided_among(board.players)?,
            ))
        });
        Ok(ModeStatistics { players, games, averages: unless_empty(averages.collect()) })
    }

    pub async fn player_statistics(&self, id: Uuid) -> Result<PlayerStatistics> {
        let player = self.store.player(id).await?.ok_or(Error::NoSuchPlayer)?;
        let unfinished = BTreeMap::from_iter(self.store.count_unfinished(player.key).await?);
        let mut by_mode = BTreeMap::new();
        for mode in modes() {
            let unfinished = unfinished.get(mode.mode).copied().unwrap_or(0);
            by_mode.insert(mode.mode, self.player_in_mode(&player, mode, unfinished).await?);
        }
        Ok(PlayerStatistics { player, modes: by_mode })
    }

    async fn player_in_mode(
        &self,
        player: &Player,
        mode: &ModeInfo,
        unfinished: i64,
    ) -> Result<PlayerModeStatistics> {
        let default_board = Board {
            mode: mode.mode,
            period: self.all_time(),
            metric: mode.default_metric,
            aggregate: Aggregate::default(),
            min_games: 1,
        };
        let standings =
            self.store.standings_of(player.key, mode.mode, &default_board.period).await?;
        let own_row = self.store.ranking(&default_board, Start::Around(player.key), 1).await?;
        let tally = standings.first().map(|row| row.standing).unwrap_or_default();
        let averages =
            standings.into_iter().map(|row| (row.metric, Thousandths::parts(row.standing.average)));
        Ok(PlayerModeStatistics {
            games: tally.games,
            wins: tally.wins,
            losses: tally.games - tally.wins - tally.draws,
            draws: tally.draws,
            unfinished,
            rank: own_row.entries.first().map(|entry| entry.rank),
            averages: unless_empty(averages.collect()),
            average_across_players: self.mode_statistics(mode.mode).await?.averages,
        })
    }

    fn all_time(&self) -> String {
        Period::All.containing(self.clock.now())
    }
}

fn unless_empty<K, V>(map: BTreeMap<K, V>) -> Option<BTreeMap<K, V>> {
    (!map.is_empty()).then_some(map)
}
