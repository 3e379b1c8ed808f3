//! Averages: a mode's across its players, and a player's own beside them.

use std::collections::{BTreeMap, BTreeSet};

use uuid::Uuid;

use super::{BoardChoice, LeaderboardQuery, LeaderboardRow, Programs, Rankings};
use crate::engine::Thousandths;
use crate::service::{Error, ModeInfo, Paging, Player, Result};
use crate::store::rankings::{Aggregate, Board, PageStart, Standing};
use crate::time::CalendarPeriod;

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
    /// By the plain average of the mode's default metric.
    pub rank: Option<i64>,
    pub proven_rank: Option<i64>,
    /// Their row on the board of ratings.
    pub rated: Option<LeaderboardRow>,
    pub averages: Averages,
    pub everyone: ModeStatistics,
}

impl Rankings {
    pub async fn mode_statistics(
        &self,
        mode: &str,
        period: CalendarPeriod,
    ) -> Result<ModeStatistics> {
        let boards = self.store.board_totals(mode, &period.to_string()).await?;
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
        period: CalendarPeriod,
    ) -> Result<(Player, BTreeMap<&'static str, PlayerModeStatistics>)> {
        let player = self.accounts.player(id).await?.ok_or(Error::NoSuchPlayer)?;
        let unfinished = self.games.count_unfinished(player.key).await?;
        let mut by_mode = BTreeMap::new();
        for mode in &self.modes {
            let unfinished = unfinished.get(mode.name).copied().unwrap_or(0);
            by_mode
                .insert(mode.name, self.player_in_mode(&player, mode, period, unfinished).await?);
        }
        Ok((player, by_mode))
    }

    async fn rating_of(
        &self,
        player: &Player,
        mode: &'static str,
    ) -> Result<Option<LeaderboardRow>> {
        let (board, paging) = (
            BoardChoice::of_ratings(mode, Vec::new(), Programs::Include),
            Paging { limit: 1, cursor: None },
        );
        match self.leaderboard(&LeaderboardQuery { board, around: Some(player.id), paging }).await {
            Err(Error::NotOnBoard) => Ok(None),
            own => Ok(own?.page.items.pop()),
        }
    }

    async fn player_in_mode(
        &self,
        player: &Player,
        mode: &ModeInfo,
        period: CalendarPeriod,
        unfinished: i64,
    ) -> Result<PlayerModeStatistics> {
        let rank_by = async |aggregate| {
            let (period, metric) = (period.to_string(), mode.default_metric);
            let board = Board {
                programs: Programs::Include,
                mode: mode.name,
                period,
                metric,
                aggregate,
                min_games: 1,
                among: BTreeSet::new(),
            };
            let own_row = self.store.ranking(&board, PageStart::Around(player.key), 1).await?;
            Result::<_>::Ok(own_row.entries.first().map(|entry| entry.rank))
        };
        let standings = self.store.standings_of(player.key, mode.name, &period.to_string()).await?;
        let Standing { games, wins, draws, .. } =
            standings.first().map(|row| row.standing).unwrap_or_default();
        let averages =
            standings.into_iter().map(|row| (row.metric, Thousandths::parts(row.standing.average)));
        Ok(PlayerModeStatistics {
            games,
            wins,
            draws,
            unfinished,
            rank: rank_by(Aggregate::Average).await?,
            proven_rank: rank_by(Aggregate::Proven).await?,
            rated: self.rating_of(player, mode.name).await?,
            averages: averages.collect(),
            everyone: self.mode_statistics(mode.name, period).await?,
        })
    }
}
