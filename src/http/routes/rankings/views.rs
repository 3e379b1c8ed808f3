//! Boards as clients see them.

use serde::Serialize;
use utoipa::ToSchema;

use super::forms::Aggregate;
use crate::engine::Thousandths;
use crate::http::routes::accounts::Player;
use crate::schema::placeholders::AnyModeName;
use crate::service::rankings;
use crate::time::{CalendarPeriod, Period, Time};

/// A page of a mode's players, highest first.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Leaderboard {
    #[serde(flatten)]
    pub heading: BoardHeading,
    #[serde(flatten)]
    pub page: BoardPage,
}

/// Which board this is.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct BoardHeading {
    #[schema(value_type = AnyModeName)]
    pub mode: &'static str,
    pub metric: String,
    pub aggregate: Aggregate,
    pub period: Period,
    /// Such as `2026-12` or `2026-W51`. This and the next three are null for all time.
    #[schema(required)]
    pub period_id: Option<String>,
    #[schema(required)]
    pub starts_at: Option<Time>,
    /// The first moment after the period.
    #[schema(required)]
    pub ends_at: Option<Time>,
    #[schema(required)]
    pub previous_period_id: Option<String>,
}

/// Some of a board's players, highest first.
#[derive(Debug, Serialize, ToSchema)]
pub(in crate::http::routes) struct BoardPage {
    /// How many players are on the whole board.
    pub players: i64,
    /// The mean of the players' values, each player counted once. Null on an empty board.
    #[schema(required)]
    pub average_across_players: Option<Thousandths>,
    /// The mean of the players' plain averages, whatever they are ranked by.
    #[schema(required)]
    pub plain_average_across_players: Option<Thousandths>,
    pub items: Vec<LeaderboardRow>,
    /// The `cursor` of the next page. Null on the last.
    #[schema(required)]
    pub next: Option<String>,
}

/// One player on a leaderboard.
#[derive(Debug, Serialize, ToSchema)]
pub(in crate::http::routes) struct LeaderboardRow {
    /// Equal values share a rank: 1, 2, 2, 4.
    pub rank: i64,
    pub player: Player,
    /// Those whose results are recorded.
    pub games: i64,
    /// The games that were started in the period, finished or not. Unless the board is by `proven`, it
    /// includes those that were only finished in it.
    pub started: i64,
    pub wins: i64,
    /// The plain average of the games that they finished in the period.
    pub average: Thousandths,
    /// What they are ranked by.
    pub value: Thousandths,
    /// `value` less `average_across_players`.
    pub vs_average: Thousandths,
}

/// How a board's values are spread.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Distribution {
    #[serde(flatten)]
    pub heading: BoardHeading,
    pub players: i64,
    /// Null on an empty board, like `median`.
    #[schema(required)]
    pub average_across_players: Option<Thousandths>,
    /// The mean of the players' plain averages, whatever they are ranked by.
    #[schema(required)]
    pub plain_average_across_players: Option<Thousandths>,
    #[schema(required)]
    pub median: Option<Thousandths>,
    /// Up to 20, equally wide and side by side, lowest first.
    pub buckets: Vec<Bucket>,
    /// The value of the player in `around`, if they are on the board.
    #[schema(required)]
    pub around_value: Option<Thousandths>,
}

/// The players whose value is `from` or more, and less than `to`.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Bucket {
    pub from: Thousandths,
    pub to: Thousandths,
    pub players: i64,
}

impl BoardHeading {
    pub fn new(
        board: &rankings::BoardChoice,
        aggregate: Aggregate,
        period: CalendarPeriod,
    ) -> Self {
        let (starts_at, ends_at) = period.bounds().unzip();
        Self {
            mode: board.mode,
            metric: board.metric.clone(),
            aggregate,
            period: period.kind(),
            period_id: starts_at.map(|_| period.to_string()),
            starts_at,
            ends_at,
            previous_period_id: period.previous().map(|previous| previous.to_string()),
        }
    }
}

impl From<rankings::Leaderboard> for BoardPage {
    fn from(board: rankings::Leaderboard) -> Self {
        Self {
            players: board.players,
            average_across_players: board.average,
            plain_average_across_players: board.plain_average,
            items: board.page.items.into_iter().map(Into::into).collect(),
            next: board.page.next,
        }
    }
}

impl From<rankings::LeaderboardRow> for LeaderboardRow {
    fn from(row: rankings::LeaderboardRow) -> Self {
        Self {
            rank: row.rank,
            player: row.player.into(),
            games: row.games,
            started: row.started,
            wins: row.wins,
            average: row.average,
            value: row.value,
            vs_average: row.vs_average,
        }
    }
}

impl Distribution {
    pub fn new(heading: BoardHeading, spread: rankings::Distribution) -> Self {
        let rankings::Distribution { players, average, plain_average, median, buckets, marked } =
            spread;
        let buckets = buckets.into_iter().map(|rankings::Bucket { from, to, players }| Bucket {
            from,
            to,
            players,
        });
        Self {
            heading,
            players,
            average_across_players: average,
            plain_average_across_players: plain_average,
            median,
            buckets: buckets.collect(),
            around_value: marked,
        }
    }
}
