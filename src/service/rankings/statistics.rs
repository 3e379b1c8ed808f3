//! Averages: a mode's across its players, and a player's own beside them.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::Rankings;
use crate::engine::Thousandths;
use crate::service::games::ModeInfo;
use crate::service::{Error, Player, Result};
use crate::store::rankings::{Aggregate, Board, Standing, Start};
use crate::time::Period;

/// By metric. Empty with no games.
pub(crate) type Averages = BTreeMap<String, Thousandths>;

/// Everyone's ranked games in a mode.
#[derive(Debug)]
pub(crate) struct ModeStatistics {
    pub players: i64,
    pub games: i64,
    pub averages: Averages,
}

/// A player's ranked games in one mode, beside everyone's.
#[derive(Debug)]
pub(crate) struct PlayerModeStatistics {
    pub games: i64,
    pub wins: i64,
    pub draws: i64,
    pub unfinished: i64,
    /// On the mode's default board.
    pub rank: Option<i64>,
    pub averages: Averages,
    pub everyone: ModeStatistics,
}

impl Rankings {
    pub async fn mode_statistics(&self, mode: &str) -> Result<ModeStatistics> {
        let boards = self.store.board_totals(mode, &self.all_time()).await?;
        let (players, games) = boards.first().map_or((0, 0), |board| (board.players, board.games));
        let averages = boards.into_iter().filter_map(|board| {
            Some((
                board.metric,
                Thousandths::parts(board.sum_average).divided_among(board.players)?,
            ))
        });
        Ok(ModeStatistics { players, games, averages: averages.collect() })
    }

    pub async fn player_statistics(
        &self,
        id: Uuid,
    ) -> Result<(Player, BTreeMap<&'static str, PlayerModeStatistics>)> {
        let player = self.accounts.player(id).await?.ok_or(Error::NoSuchPlayer)?;
        let unfinished = self.games.count_unfinished(&player).await?;
        let mut by_mode = BTreeMap::new();
        for mode in self.modes.infos() {
            let unfinished = unfinished.get(mode.name).copied().unwrap_or(0);
            by_mode.insert(mode.name, self.player_in_mode(&player, mode, unfinished).await?);
        }
        Ok((player, by_mode))
    }

    async fn player_in_mode(
        &self,
        player: &Player,
        mode: &ModeInfo,
        unfinished: i64,
    ) -> Result<PlayerModeStatistics> {
        let default_board = Board {
            mode: mode.name,
            period: self.all_time(),
            metric: mode.default_metric,
            aggregate: Aggregate::default(),
            min_games: 1,
        };
        let standings =
            self.store.standings_of(player.key, mode.name, &default_board.period).await?;
        let own_row = self.store.ranking(&default_board, Start::Around(player.key), 1).await?;
        let Standing { games, wins, draws, .. } =
            standings.first().map(|row| row.standing).unwrap_or_default();
        let averages =
            standings.into_iter().map(|row| (row.metric, Thousandths::parts(row.standing.average)));
        Ok(PlayerModeStatistics {
            games,
            wins,
            draws,
            unfinished,
            rank: own_row.entries.first().map(|entry| entry.rank),
            averages: averages.collect(),
            everyone: self.mode_statistics(mode.name).await?,
        })
    }

    fn all_time(&self) -> String {
        Period::All.containing(self.clock.now())
    }
}
