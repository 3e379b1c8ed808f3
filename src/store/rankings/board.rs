//! One leaderboard, read from one snapshot.

use std::collections::BTreeSet;

use serde::Serialize;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::QueryAs;
use sqlx::{AssertSqlSafe, FromRow, Row as _, Transaction};
use tokio::sync::OwnedSemaphorePermit;
use uuid::Uuid;

use super::RankingStore;
use super::query_limiter::QueryKind;
use crate::engine::Thousandths;
use crate::store::database::{Connection, Db, Result, numbered, sql, with_list};
use crate::store::records::PlayerKey;

/// Added to everyone's games on a `proven` board, so that a short record must prove itself.
pub(super) const EMPTY_GAMES: i64 = 3;

/// Any read of a board with no more players takes about a millisecond.
const SMALL_BOARD: i64 = 2000;

/// The period and the metric of a mode's board of ratings.
pub(crate) const RATED: &str = "rated";
pub(crate) const RATING: &str = "rating";

/// How a player's games are combined into one value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aggregate {
    #[default]
    Average,
    Max,
    Total,
    Proven,
    /// Only for the board of ratings.
    Rating,
}

/// One way of ranking a mode's players.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Board<'a> {
    pub mode: &'a str,
    pub period: String,
    pub metric: &'a str,
    pub aggregate: Aggregate,
    pub min_games: u32,
    /// Everyone, unless some players are named.
    pub among: BTreeSet<Uuid>,
}

/// How much of a board is read, where its index has the order that is asked for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    FirstPage,
    /// The players above some player, to count them.
    DownToAPlayer,
    Whole,
}

pub(super) struct OpenBoard {
    snapshot: Transaction<'static, Db>,
    _permit: Option<OwnedSemaphorePermit>,
    key: i64,
    aggregate: Aggregate,
    min_games: i64,
    /// The keys of the players that the board is limited to, with commas between.
    among: Option<String>,
    pub totals: Totals,
    /// How many times it has changed.
    pub changes: i64,
}

/// How many players are on a board, and the sum of their values.
#[derive(Clone, Copy, FromRow)]
pub(super) struct Totals {
    pub players: i64,
    sum: i64,
}

impl Totals {
    pub fn average(self) -> Option<Thousandths> {
        Thousandths::parts(self.sum).divided_among(self.players)
    }
}

#[derive(FromRow)]
struct BoardRow {
    id: i64,
    #[sqlx(flatten)]
    totals: Totals,
    changes: i64,
}

/// Where an aggregate is stored.
struct Layout {
    table: &'static str,
    value: &'static str,
    /// The column in `boards` that sums it.
    sum: &'static str,
    /// The column with the number of the last change to the value.
    changed: &'static str,
    /// The other columns that an entry shows of its row `s`.
    details: &'static str,
}

macro_rules! started {
    ($column:literal) => {
        concat!(
            "COALESCE((SELECT t.",
            $column,
            " FROM boards b JOIN starts t ON t.mode = b.mode AND t.period = b.period
              WHERE b.id = $board AND t.player_id = s.player_id), 0) AS started"
        )
    };
}

impl Aggregate {
    fn layout(self) -> Layout {
        let of = |value, sum| Layout {
            table: "standings",
            value,
            sum,
            changed: "changed_in",
            details: started!("started"),
        };
        match self {
            Self::Average => of("average", "sum_average"),
            Self::Max => of("best", "sum_best"),
            Self::Total => of("total", "sum_total"),
            Self::Proven => Layout {
                changed: "proven_changed_in",
                details: started!("counted"),
                ..of("proven", "sum_proven")
            },
            Self::Rating => {
                Layout { table: "ratings", details: "s.deviation", ..of("value", "sum_average") }
            }
        }
    }
}

impl RankingStore {
    /// `None` if the board has never had a player.
    pub(super) async fn open(&self, board: &Board<'_>, depth: Depth) -> Result<Option<OpenBoard>> {
        let &Board { mode, ref period, metric, aggregate, min_games, ref among } = board;
        if aggregate == Aggregate::Proven {
            self.count_starts_of(mode, period).await?;
        }
        let permit = self.permit_for(board, depth).await?;
        let (mut snapshot, Layout { sum, .. }) = (self.0.snapshot().await?, aggregate.layout());
        let query = sql::query_as(AssertSqlSafe(format!(
            "SELECT id, players, {sum} AS sum, changes FROM boards WHERE mode = $1 AND period = $2 AND metric = $3"
        )));
        let found =
            query.bind(mode).bind(period).bind(metric).fetch_optional(&mut *snapshot).await?;
        let Some(BoardRow { id: key, totals, changes }) = found else { return Ok(None) };
        let (among, min_games) = (keys_of(&mut snapshot, among).await?, min_games.into());
        let mut open = OpenBoard {
            snapshot,
            _permit: permit,
            key,
            aggregate,
            min_games,
            among,
            totals,
            changes,
        };
        if min_games > 1 || open.among.is_some() {
            let sql = "SELECT COUNT(*) AS players, CAST(COALESCE(SUM({value}), 0) AS BIGINT) AS sum FROM {standings}";
            open.totals = open.one(sql, &[]).await?;
        }
        Ok(Some(open))
    }

    /// Waits for the query limiter. A cheap read needs no permit, and gets `None` at once.
    async fn permit_for(
        &self,
        board: &Board<'_>,
        depth: Depth,
    ) -> sqlx::Result<Option<OwnedSemaphorePermit>> {
        let is_indexed =
            board.min_games <= 1 && !matches!(board.aggregate, Aggregate::Max | Aggregate::Total);
        let kind = match depth {
            _ if !board.among.is_empty() => return Ok(None),
            Depth::FirstPage if is_indexed => return Ok(None),
            Depth::DownToAPlayer if is_indexed => QueryKind::Counting,
            _ => QueryKind::Scanning,
        };
        let query = sql::query_scalar(
            "SELECT players FROM boards WHERE mode = $1 AND period = $2 AND metric = $3",
        );
        let query = query.bind(board.mode).bind(&board.period).bind(board.metric);
        match query.fetch_optional(&self.0.reports()).await?.unwrap_or(0) {
            ..=SMALL_BOARD => Ok(None),
            _ => self.1.acquire(kind).await.map(Some),
        }
    }
}

async fn keys_of(db: &mut Connection, players: &BTreeSet<Uuid>) -> sqlx::Result<Option<String>> {
    if players.is_empty() {
        return Ok(None);
    }
    let sql = "SELECT id FROM players WHERE public_id IN {values}";
    let query = with_list(db, sql, players.iter().map(Uuid::to_string));
    let keys: Vec<i64> = query.try_map(|row| row.try_get("id")).fetch_all(db).await?;
    // No one has the key 0, and a list cannot be empty.
    Ok(Some(keys.iter().chain(&[0]).map(i64::to_string).collect::<Vec<_>>().join(", ")))
}

pub(super) trait ResultRow: for<'r> FromRow<'r, AnyRow> + Send + Unpin {}

impl<T: for<'r> FromRow<'r, AnyRow> + Send + Unpin> ResultRow for T {}

impl OpenBoard {
    /// In `template`, `{standings}` is the board's rows and ends in a condition, and other names in braces are
    /// those of the aggregate's [`Layout`]. `more` gives the value of each `$name`.
    pub async fn all<T: ResultRow>(
        &mut self,
        template: &'static str,
        more: &[(&str, i64)],
    ) -> sqlx::Result<Vec<T>> {
        self.query(template, more).fetch_all(&mut *self.snapshot).await
    }

    pub async fn one<T: ResultRow>(
        &mut self,
        template: &'static str,
        more: &[(&str, i64)],
    ) -> sqlx::Result<T> {
        self.query(template, more).fetch_one(&mut *self.snapshot).await
    }

    /// `None` if the player is not on the board.
    pub async fn value_of(&mut self, player: PlayerKey) -> sqlx::Result<Option<i64>> {
        let found = self
            .all("SELECT {value} FROM {standings} AND player_id = $player", &[("player", player.0)])
            .await?;
        Ok(found.first().map(|&(value,): &(i64,)| value))
    }

    fn query<T: ResultRow>(
        &self,
        template: &'static str,
        more: &[(&str, i64)],
    ) -> QueryAs<'static, Db, T, AnyArguments> {
        let Layout { table, value, changed, details, .. } = self.aggregate.layout();
        // The `LIMIT` makes the database fetch these few players by key, and not scan the board's index.
        let rows = self.among.as_ref().map_or(table.to_owned(), |keys| {
            format!("(SELECT * FROM {table} WHERE player_id IN ({keys}) AND board_id = $board LIMIT 1000) AS few")
        });
        let sql = template.replace(
            "{standings}",
            &format!("{rows} WHERE board_id = $board AND games >= $min_games"),
        );
        let sql = sql.replace("{table}", table).replace("{value}", value);
        let sql = sql.replace("{changed}", changed).replace("{details}", details);
        let own = [("board", self.key), ("min_games", self.min_games)];
        let (names, values): (Vec<_>, Vec<_>) = own.iter().chain(more).copied().unzip();
        let query = sql::query_as(numbered(&sql, &names)).persistent(self.among.is_none());
        values.into_iter().fold(query, QueryAs::bind)
    }
}
