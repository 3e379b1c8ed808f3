//! Leaderboards.

use uuid::Uuid;

use super::Rankings;
use crate::engine::Thousandths;
use crate::service::page::Cursors;
use crate::service::{Error, Page, Paging, Player, Result};
use crate::store::rankings::{Aggregate, Board, Place, Ranking, Start};
use crate::time::Period;

#[derive(Debug, Clone)]
pub(crate) struct LeaderboardQuery {
    pub mode: &'static str,
    pub metric: String,
    pub aggregate: Aggregate,
    pub period: Period,
    pub min_games: u32,
    pub around: Option<Uuid>,
    pub paging: Paging,
}

/// A page of a board, with the whole board's count and average.
#[derive(Debug)]
pub(crate) struct Leaderboard {
    pub players: i64,
    pub average: Option<Thousandths>,
    pub page: Page<LeaderboardRow>,
}

#[derive(Debug)]
pub(crate) struct LeaderboardRow {
    pub rank: i64,
    pub player: Player,
    pub games: i64,
    pub wins: i64,
    pub value: Thousandths,
    pub vs_average: Thousandths,
}

impl Rankings {
    pub async fn leaderboard(&self, query: &LeaderboardQuery) -> Result<Leaderboard> {
        let board = Board {
            mode: query.mode,
            period: query.period.containing(self.clock.now()),
            metric: &query.metric,
            aggregate: query.aggregate,
            min_games: query.min_games,
        };
        let cursors = Cursors::of(&board);
        let start = self.start_of_page(cursors.read(&query.paging)?, query.around).await?;
        let Ranking { players, average, entries, has_more } =
            self.store.ranking(&board, start, query.paging.limit).await?;
        if matches!(start, Start::Around(_)) && entries.is_empty() {
            return Err(Error::NotOnBoard);
        }
        let next = entries.last().filter(|_| has_more).map(|last| cursors.write(&last.place()));
        let rows = entries.into_iter().map(|entry| {
            let value = Thousandths::parts(entry.value);
            let vs_average = value - average.unwrap_or_default();
            let (rank, player, games, wins) = (entry.rank, entry.player, entry.games, entry.wins);
            LeaderboardRow { rank, player, games, wins, value, vs_average }
        });
        Ok(Leaderboard { players, average, page: Page { items: rows.collect(), next } })
    }

    /// A cursor outranks `around`, so that paging on from such a page needs no other change.
    async fn start_of_page(&self, cursor: Option<Place>, around: Option<Uuid>) -> Result<Start> {
        Ok(match (cursor, around) {
            (Some(place), _) => Start::After(place),
            (None, Some(id)) => {
                Start::Around(self.accounts.player(id).await?.ok_or(Error::NotOnBoard)?.key)
            }
            (None, None) => Start::Top,
        })
    }
}
