//! Leaderboards.

use uuid::Uuid;

use super::Rankings;
use crate::engine::Thousandths;
use crate::service::page::Cursors;
use crate::service::{Error, Page, Paging, Player, Result};
use crate::store::rankings::{
    Aggregate, Board, Cursor, Distribution, PageStart, Programs, RATED, RATING, Ranking,
};

#[derive(Debug, Clone)]
pub(crate) struct BoardChoice {
    pub mode: &'static str,
    /// As a calendar period is written, or a challenge's id.
    pub period: String,
    pub metric: String,
    pub aggregate: Aggregate,
    pub min_games: u32,
    /// Everyone, if it is empty.
    pub players: Vec<Uuid>,
    pub programs: Programs,
}

#[derive(Debug, Clone)]
pub(crate) struct LeaderboardQuery {
    pub board: BoardChoice,
    pub around: Option<Uuid>,
    pub paging: Paging,
}

/// A page of a board, with the whole board's count and average.
#[derive(Debug)]
pub(crate) struct Leaderboard {
    pub players: i64,
    pub average: Option<Thousandths>,
    /// The mean of the players' plain averages.
    pub plain_average: Option<Thousandths>,
    pub page: Page<LeaderboardRow>,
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

impl BoardChoice {
    pub fn of_ratings(mode: &'static str, players: Vec<Uuid>, programs: Programs) -> Self {
        let (period, metric) = (RATED.to_owned(), RATING.to_owned());
        Self { mode, period, metric, aggregate: Aggregate::Rating, min_games: 1, players, programs }
    }

    fn stored(&self) -> Board<'_> {
        let Self { mode, ref period, ref metric, aggregate, min_games, ref players, programs } =
            *self;
        Board {
            mode,
            period: period.clone(),
            metric,
            aggregate,
            min_games,
            among: players.iter().copied().collect(),
            programs,
        }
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

    pub async fn leaderboard(&self, query: &LeaderboardQuery) -> Result<Leaderboard> {
        let board = query.board.stored();
        while board.aggregate == Aggregate::Rating && self.age_some_ratings().await? {}
        let cursors = Cursors::of(&board);
        let start = self.start_of_page(cursors.read(&query.paging)?, query.around).await?;
        let Ranking { players, average, plain_average, entries, next } =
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
