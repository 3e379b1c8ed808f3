//! Leaderboards.

use bytes::Bytes;
use uuid::Uuid;

use super::Rankings;
use super::choice::LeaderboardQuery;
use crate::engine::Thousandths;
use crate::service::page::Cursors;
use crate::service::{Error, Page, Player, Result};
use crate::store::rankings::{Aggregate, Cursor, Distribution, PageStart, Ranking};

/// A page of a board, with the whole board's count and average.
#[derive(Debug)]
pub(crate) struct Leaderboard {
    pub players: i64,
    pub average: Option<Thousandths>,
    /// The mean of the players' plain averages.
    pub plain_average: Option<Thousandths>,
    pub page: Page<LeaderboardRow>,
    pub(super) revision: Option<i64>,
}

#[derive(Debug)]
pub(crate) struct LeaderboardRow {
    pub rank: i64,
    pub player: Player,
    pub games: i64,
    /// On any board but that of ratings.
    pub started: i64,
    /// On that of ratings alone.
    pub deviation: Thousandths,
    pub wins: i64,
    pub average: Thousandths,
    pub value: Thousandths,
    pub vs_average: Thousandths,
}

impl LeaderboardRow {
    /// On the board of ratings, whose value is the rating less two deviations.
    pub fn rating(&self) -> Thousandths {
        self.value + self.deviation + self.deviation
    }
}

impl Rankings {
    /// `around` is the player to mark. It has no pages.
    pub async fn distribution(&self, query: &LeaderboardQuery) -> Result<Distribution> {
        let marked = match query.around {
            Some(id) => self.accounts.player(id).await?.map(|player| player.key),
            None => None,
        };
        Ok(self.store.distribution(&query.board.stored(), marked).await?)
    }

    /// As [`Self::leaderboard`], with the JSON cached until the board changes. It is only for a
    /// [first page](LeaderboardQuery::is_first_page) of results, and `render` must be the same each time.
    pub async fn first_page_as_json(
        &self,
        query: &LeaderboardQuery,
        render: impl FnOnce(Leaderboard) -> serde_json::Result<Vec<u8>>,
    ) -> Result<Bytes> {
        let read = async || {
            let board = self.leaderboard(query).await?;
            let (revision, json) = (board.revision, render(board).map_err(Error::internal)?);
            Ok((json.into_boxed_slice().into(), revision))
        };
        self.first_pages.get(query, read).await
    }

    pub async fn leaderboard(&self, query: &LeaderboardQuery) -> Result<Leaderboard> {
        let board = query.board.stored();
        while board.aggregate == Aggregate::Rating && self.age_some_ratings().await? {}
        let cursors = Cursors::of(&board);
        let start = self.start_of_page(cursors.read(&query.paging)?, query.around).await?;
        let Ranking { players, average, plain_average, entries, next, revision } =
            self.store.ranking(&board, start, query.paging.limit).await?;
        if matches!(start, PageStart::Around(_)) && entries.is_empty() {
            return Err(Error::NotOnBoard);
        }
        let next = next.map(|cursor| cursors.write(&cursor));
        let rows = entries.into_iter().map(|entry| {
            let value = Thousandths::parts(entry.value);
            let vs_average = value - average.unwrap_or_default();
            let (rank, player, games, wins) = (entry.rank, entry.player, entry.games, entry.wins);
            LeaderboardRow {
                rank,
                player,
                games,
                started: entry.started,
                deviation: Thousandths::parts(entry.deviation),
                wins,
                average: Thousandths::parts(entry.average),
                value,
                vs_average,
            }
        });
        Ok(Leaderboard {
            players,
            average,
            plain_average,
            page: Page { items: rows.collect(), next },
            revision,
        })
    }

    /// A cursor takes precedence over `around`, so that paging on from such a page needs no other change.
    async fn start_of_page(
        &self,
        cursor: Option<Cursor>,
        around: Option<Uuid>,
    ) -> Result<PageStart> {
        Ok(match (cursor, around) {
            (Some(cursor), _) => PageStart::After(cursor),
            (None, Some(id)) => {
                PageStart::Around(self.accounts.player(id).await?.ok_or(Error::NotOnBoard)?.key)
            }
            (None, None) => PageStart::Top,
        })
    }
}
