//! Reading leaderboards.

use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, FromRow};

use super::RankingStore;
use super::standings::Standing;
use crate::engine::Thousandths;
use crate::store::database::{Connection, Result};
use crate::store::records::{Player, PlayerKey};

/// How a player's games are combined into one value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aggregate {
    #[default]
    Average,
    Max,
    Total,
}

impl Aggregate {
    /// `template` with each `{value}` replaced by this aggregate's column.
    fn sql(self, template: &'static str) -> AssertSqlSafe<String> {
        let column = match self {
            Self::Average => "average",
            Self::Max => "best",
            Self::Total => "total",
        };
        AssertSqlSafe(template.replace("{value}", column))
    }
}

/// One way of ranking a mode's players.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Board<'a> {
    pub mode: &'a str,
    pub period: String,
    pub metric: &'a str,
    pub aggregate: Aggregate,
    pub min_games: u32,
}

/// A point in a board's order: highest value first, and earliest player first among equals.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    value: i64,
    player: i64,
}

impl Place {
    const TOP: Self = Self { value: i64::MAX, player: 0 };

    fn just_before(self) -> Self {
        Self { player: self.player - 1, ..self }
    }
}

/// Where a page begins.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Start {
    Top,
    After(Place),
    /// With this player in its middle, as far as the ends of the board allow.
    Around(PlayerKey),
}

#[derive(Debug, FromRow)]
pub(crate) struct Entry {
    #[sqlx(skip)]
    pub rank: i64,
    #[sqlx(flatten)]
    pub player: Player,
    pub games: i64,
    pub wins: i64,
    pub value: i64,
}

impl Entry {
    pub fn place(&self) -> Place {
        Place { value: self.value, player: self.player.key.0 }
    }
}

/// A page of a board, with the whole board's count and average, all from one moment.
#[derive(Debug, Default)]
pub(crate) struct Ranking {
    pub players: i64,
    pub average: Option<Thousandths>,
    pub entries: Vec<Entry>,
    pub has_more: bool,
}

/// Everyone's results by one metric.
#[derive(Debug, FromRow)]
pub(crate) struct BoardTotals {
    pub metric: String,
    pub players: i64,
    pub games: i64,
    pub sum_average: i64,
}

/// One player's results by one metric.
#[derive(Debug, FromRow)]
pub(crate) struct MetricStanding {
    pub metric: String,
    #[sqlx(flatten)]
    pub standing: Standing,
}

impl RankingStore {
    /// Reads a page. It is empty when asked for around a player who is not on the board.
    pub async fn ranking(&self, board: &Board<'_>, start: Start, limit: u32) -> Result<Ranking> {
        let mut snapshot = self.0.snapshot().await?;
        let sql = "SELECT id, players, sum_{value} FROM boards
                   WHERE mode = $1 AND period = $2 AND metric = $3";
        let query = sqlx::query_as(board.aggregate.sql(sql));
        let query = query.bind(board.mode).bind(&board.period).bind(board.metric);
        let Some((key, players, sum)) = query.fetch_optional(&mut *snapshot).await? else {
            return Ok(Ranking::default());
        };
        let (aggregate, min_games) = (board.aggregate, board.min_games.into());
        let mut reader = Reader { db: &mut snapshot, key, aggregate, min_games };
        let (players, sum) =
            if min_games > 1 { reader.count_and_sum().await? } else { (players, sum) };

        let limit = limit as usize;
        let mut entries = match start {
            Start::Top => reader.below(Place::TOP, limit + 1).await?,
            Start::After(place) => reader.below(place, limit + 1).await?,
            Start::Around(player) => reader.around(player, limit).await?,
        };
        let has_more = entries.len() > limit;
        entries.truncate(limit);
        reader.rank(&mut entries).await?;
        let average = Thousandths::parts(sum).divided_among(players);
        Ok(Ranking { players, average, entries, has_more })
    }

    pub async fn board_totals(&self, mode: &str, period: &str) -> Result<Vec<BoardTotals>> {
        let query = sqlx::query_as(
            "SELECT metric, players, games, sum_average FROM boards WHERE mode = $1 AND period = $2",
        );
        Ok(query.bind(mode).bind(period).fetch_all(&self.0.reports()).await?)
    }

    pub async fn standings_of(
        &self,
        player: PlayerKey,
        mode: &str,
        period: &str,
    ) -> Result<Vec<MetricStanding>> {
        let query = sqlx::query_as(
            "SELECT metric, s.games, wins, draws, total, best, average
             FROM boards b JOIN standings s ON s.board_id = b.id AND s.player_id = $1
             WHERE mode = $2 AND period = $3",
        );
        Ok(query.bind(player.0).bind(mode).bind(period).fetch_all(&self.0.reports()).await?)
    }
}

/// The entries that `$nearest` picks from the index, in board order.
macro_rules! select_entries {
    ($nearest:literal) => {
        concat!(
            "SELECT p.id, p.public_id, p.name, s.games, s.wins, s.{value} AS value
             FROM (SELECT player_id FROM standings WHERE board_id = $1 AND games >= $2 AND ",
            $nearest,
            " LIMIT $5) AS page
             JOIN standings s ON s.player_id = page.player_id AND s.board_id = $1
             JOIN players p ON p.id = page.player_id
             ORDER BY value DESC, p.id"
        )
    };
}

struct Reader<'a> {
    db: &'a mut Connection,
    key: i64,
    aggregate: Aggregate,
    min_games: i64,
}

impl Reader<'_> {
    async fn count_and_sum(&mut self) -> sqlx::Result<(i64, i64)> {
        let sql = "SELECT COUNT(*), CAST(COALESCE(SUM({value}), 0) AS BIGINT) FROM standings
                   WHERE board_id = $1 AND games >= $2";
        let query = sqlx::query_as(self.aggregate.sql(sql)).bind(self.key).bind(self.min_games);
        query.fetch_one(&mut *self.db).await
    }

    async fn below(&mut self, place: Place, count: usize) -> sqlx::Result<Vec<Entry>> {
        let sql = select_entries!(
            "{value} <= $3 AND ({value} < $3 OR player_id > $4) ORDER BY {value} DESC, player_id"
        );
        self.entries(sql, place, count).await
    }

    async fn above(&mut self, place: Place, count: usize) -> sqlx::Result<Vec<Entry>> {
        let sql = select_entries!(
            "{value} >= $3 AND ({value} > $3 OR player_id < $4) ORDER BY {value}, player_id DESC"
        );
        self.entries(sql, place, count).await
    }

    /// A full page where the board has one, and whatever was read beyond it.
    async fn around(&mut self, player: PlayerKey, limit: usize) -> sqlx::Result<Vec<Entry>> {
        let sql =
            "SELECT {value} FROM standings WHERE board_id = $1 AND games >= $2 AND player_id = $3";
        let query = sqlx::query_scalar(self.aggregate.sql(sql)).bind(self.key).bind(self.min_games);
        let Some(value) = query.bind(player.0).fetch_optional(&mut *self.db).await? else {
            return Ok(Vec::new());
        };
        let place = Place { value, player: player.0 };
        let from_player = self.below(place.just_before(), limit + 1).await?;
        let room_above = (limit / 2).max(limit.saturating_sub(from_player.len()));
        let mut entries = self.above(place, room_above).await?;
        entries.extend(from_player);
        Ok(entries)
    }

    /// Gives consecutive entries their ranks. Equal values share one.
    async fn rank(&mut self, entries: &mut [Entry]) -> sqlx::Result<()> {
        let Some(first) = entries.first().map(Entry::place) else { return Ok(()) };
        let sql = "SELECT COUNT(*), COUNT(*) FILTER (WHERE {value} > $3) FROM standings
                   WHERE board_id = $1 AND games >= $2
                     AND {value} >= $3 AND ({value} > $3 OR player_id < $4)";
        let query = sqlx::query_as(self.aggregate.sql(sql)).bind(self.key).bind(self.min_games);
        let query = query.bind(first.value).bind(first.player);
        let (ahead, higher): (i64, i64) = query.fetch_one(&mut *self.db).await?;
        let (mut rank, mut value) = (higher + 1, first.value);
        for (position, entry) in (ahead + 1..).zip(entries) {
            if entry.value != value {
                (rank, value) = (position, entry.value);
            }
            entry.rank = rank;
        }
        Ok(())
    }

    async fn entries(
        &mut self,
        sql: &'static str,
        from: Place,
        count: usize,
    ) -> sqlx::Result<Vec<Entry>> {
        let query = sqlx::query_as(self.aggregate.sql(sql)).bind(self.key).bind(self.min_games);
        let count = i64::try_from(count).unwrap_or(i64::MAX);
        query.bind(from.value).bind(from.player).bind(count).fetch_all(&mut *self.db).await
    }
}

#[cfg(test)]
impl RankingStore {
    /// Holds every connection for boards in the middle of a read.
    pub async fn occupy_reports(&self) -> Vec<sqlx::Transaction<'static, sqlx::Any>> {
        let mut snapshots = Vec::new();
        for _ in 0..self.0.reports().options().get_max_connections() {
            let mut snapshot = self.0.reports().begin().await.unwrap();
            sqlx::query("SELECT * FROM standings").execute(&mut *snapshot).await.unwrap();
            snapshots.push(snapshot);
        }
        snapshots
    }
}
