//! Leaderboards.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::page::{Cursors, Paging};
use super::placeholder::{AnyModeName, ModeMetric};
use super::{Error, Player, Result, Service};
use crate::engine::{Rules, Thousandths};
use crate::store::{Aggregate, Board, Place, Ranking, Start};
use crate::time::Period;

#[derive(Debug, Default, Deserialize, ToSchema)]
pub(crate) struct LeaderboardQuery {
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

/// A page of a mode's players, highest first.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Leaderboard {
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
pub(crate) struct LeaderboardRow {
    /// Equal values share a rank: 1, 2, 2, 4.
    pub rank: i64,
    pub player: Player,
    pub games: i64,
    pub wins: i64,
    pub value: Thousandths,
    /// `value` less `average_across_players`.
    pub vs_average: Thousandths,
}

impl Service {
    pub async fn leaderboard<R: Rules>(&self, query: &LeaderboardQuery) -> Result<Leaderboard> {
        let board = Board {
            mode: R::NAME,
            period: query.period.containing(self.clock.now()),
            metric: query.metric.as_deref().unwrap_or(R::DEFAULT_METRIC),
            aggregate: query.aggregate,
            min_games: query.min_games.unwrap_or(1),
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
        Ok(Leaderboard {
            mode: R::NAME,
            metric: board.metric.to_owned(),
            aggregate: query.aggregate,
            period: query.period,
            players,
            average_across_players: average,
            items: rows.collect(),
            next,
        })
    }

    /// A cursor outranks `around`, so that paging on from such a page needs no other change.
    async fn start_of_page(&self, cursor: Option<Place>, around: Option<Uuid>) -> Result<Start> {
        Ok(match (cursor, around) {
            (Some(place), _) => Start::After(place),
            (None, Some(id)) => {
                Start::Around(self.store.player(id).await?.ok_or(Error::NotOnBoard)?.key)
            }
            (None, None) => Start::Top,
        })
    }
}
