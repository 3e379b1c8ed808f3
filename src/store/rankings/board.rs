//! One leaderboard, read from one snapshot.

use std::collections::BTreeSet;

use serde::Serialize;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::QueryAs;
use sqlx::{AssertSqlSafe, FromRow, Row as _, Transaction};
use sqlx_macros::FromRow;
use tokio::sync::OwnedSemaphorePermit;
use uuid::Uuid;

use super::RankingStore;
use super::checkpoints::{self, Checkpoint, Order, SPAN};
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

/// The revision of the board `b`. It takes in that of all accounts, for the names that a page shows.
macro_rules! board_revision {
    () => {
        "b.revision + (SELECT accounts_revision FROM heartbeat)"
    };
}
pub(super) use board_revision;

/// How a player's games are combined into one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aggregate {
    Average,
    Max,
    Total,
    Proven,
    /// As `Total`, without what was forfeited by quitting. Only for a challenge.
    ProvenTotal,
    /// Only for the board of ratings.
    Rating,
}

/// Whether a board has the accounts that are marked as programs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum Programs {
    #[default]
    Include,
    Exclude,
    Only,
}

impl Programs {
    fn condition(self) -> &'static str {
        match self {
            Self::Include => "",
            Self::Exclude => " AND program = 0",
            Self::Only => " AND program = 1",
        }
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
    /// Everyone, unless some players are named.
    pub among: BTreeSet<Uuid>,
    pub programs: Programs,
}

impl Board<'_> {
    /// Whether it leaves out some players, who can be found only by reading them all.
    fn is_filtered(&self) -> bool {
        self.min_games > 1 || self.programs != Programs::Include
    }

    /// The order of an index that has exactly its players.
    fn order(&self) -> Option<Order> {
        let order = match self.aggregate {
            Aggregate::Average => Order::AVERAGE,
            Aggregate::Proven => Order::PROVEN,
            Aggregate::Rating => Order::RATING,
            Aggregate::Max | Aggregate::Total | Aggregate::ProvenTotal => return None,
        };
        (!self.is_filtered() && self.among.is_empty()).then_some(order)
    }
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
    order: Option<Order>,
    min_games: i64,
    programs: Programs,
    /// The keys of the players that the board is limited to, with commas between.
    among: Option<String>,
    pub totals: Totals,
    /// How many times it has changed.
    pub changes: i64,
    pub revision: i64,
}

/// How many players are on a board, and the sum of their values.
#[derive(Clone, Copy, FromRow)]
pub(super) struct Totals {
    pub players: i64,
    sum: i64,
    /// Those on the board of plain averages, which also has anyone whose games were all carried over.
    plain_players: i64,
    plain_sum: i64,
}

impl Totals {
    pub fn average(self) -> Option<Thousandths> {
        Thousandths::parts(self.sum).divided_among(self.players)
    }

    pub fn plain_average(self) -> Option<Thousandths> {
        Thousandths::parts(self.plain_sum).divided_among(self.plain_players)
    }
}

#[derive(FromRow)]
struct BoardRow {
    id: i64,
    #[sqlx(flatten)]
    totals: Totals,
    changes: i64,
    revision: i64,
}

/// Where an aggregate is stored.
struct Layout {
    table: &'static str,
    value: &'static str,
    /// The player's plain average.
    average: &'static str,
    /// How many of the player's games count.
    games: &'static str,
    /// How many players have such a game, and the sum of their values, from a row of `boards`.
    totals: Option<&'static str>,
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
              WHERE b.id = $board AND t.player_id = s.player_id), 0)"
        )
    };
}

impl Aggregate {
    fn layout(self) -> Layout {
        let of = |value, totals| Layout {
            table: "standings",
            value,
            average: "average",
            games: "games",
            totals,
            changed: "changed_in",
            details: concat!(started!("started"), " + carried_games AS started, wins"),
        };
        match self {
            Self::Average => of("average", Some("players, sum_average AS sum")),
            Self::Max => of("best", Some("players, sum_best AS sum")),
            Self::Total => of("total", Some("players, sum_total AS sum")),
            Self::ProvenTotal => of("proven_total", None),
            Self::Proven => Layout {
                games: "games - carried_games",
                changed: "proven_changed_in",
                details: concat!(started!("counted"), " AS started, wins - carried_wins AS wins"),
                ..of("proven", Some("players - carried_players AS players, sum_proven AS sum"))
            },
            Self::Rating => Layout {
                table: "ratings",
                average: "value",
                details: "deviation, wins",
                ..of("value", Some("players, sum_average AS sum"))
            },
        }
    }
}

impl RankingStore {
    /// `None` if the board has never had a player.
    pub(super) async fn open(&self, board: &Board<'_>, depth: Depth) -> Result<Option<OpenBoard>> {
        let &Board { mode, ref period, metric, aggregate, min_games, ref among, programs } = board;
        if aggregate == Aggregate::Proven {
            self.count_starts_of(mode, period).await?;
        }
        let permit = self.permit_for(board, depth).await?;
        let (mut snapshot, Layout { totals: stored, .. }) =
            (self.0.snapshot().await?, aggregate.layout());
        let columns = stored.unwrap_or("players, sum_total AS sum");
        let query = sql::query_as(AssertSqlSafe(format!(
            "SELECT id, {columns}, players AS plain_players, sum_average AS plain_sum, changes, {} AS revision
             FROM boards b WHERE mode = $1 AND period = $2 AND metric = $3",
            board_revision!(),
        )));
        let found =
            query.bind(mode).bind(period).bind(metric).fetch_optional(&mut *snapshot).await?;
        let Some(BoardRow { id: key, totals, changes, revision }) = found else { return Ok(None) };
        let (among, min_games) = (keys_of(&mut snapshot, among).await?, min_games.into());
        let mut open = OpenBoard {
            snapshot,
            _permit: permit,
            key,
            aggregate,
            order: board.order(),
            min_games,
            programs,
            among,
            totals,
            changes,
            revision,
        };
        if board.is_filtered() || open.among.is_some() || stored.is_none() {
            let sql = "
                SELECT COUNT(*) FILTER (WHERE {games} >= $min_games) AS players,
                    CAST(COALESCE(SUM({value}) FILTER (WHERE {games} >= $min_games), 0) AS BIGINT) AS sum,
                    COUNT(*) AS plain_players, CAST(COALESCE(SUM({average}), 0) AS BIGINT) AS plain_sum
                FROM {rows} AND games >= $min_games";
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
        let is_indexed = board.order().is_some();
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
    /// In `template`, `{standings}` is the board's rows, and `{rows}` those with too few games too. Each ends in a
    /// condition. Other names in braces are those of the aggregate's [`Layout`], and `more` gives each `$name`.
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

    /// Its key and its order, if it is large enough for checkpoints, and of a kind that has them.
    pub fn with_checkpoints(&self) -> Option<(i64, Order)> {
        self.order.filter(|_| self.totals.players > SPAN).map(|order| (self.key, order))
    }

    pub async fn checkpoint_above(&mut self, value: i64) -> sqlx::Result<Checkpoint> {
        match self.with_checkpoints() {
            Some(board) => checkpoints::nearest_above(&mut self.snapshot, board, value).await,
            None => Ok(Checkpoint::TOP),
        }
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
        let Layout { table, value, average, games, changed, details, .. } = self.aggregate.layout();
        // The `LIMIT` makes the database fetch these few players by key, and not scan the board's index.
        let rows = self.among.as_ref().map_or(table.to_owned(), |keys| {
            format!("(SELECT * FROM {table} WHERE player_id IN ({keys}) AND board_id = $board LIMIT 1000) AS few")
        });
        let parts = [
            ("{standings}", "{rows} AND {games} >= $min_games"),
            ("{rows}", &format!("{rows} WHERE board_id = $board{}", self.programs.condition())),
            ("{table}", table),
            ("{value}", value),
            ("{average}", average),
            ("{games}", games),
            ("{changed}", changed),
            ("{details}", details),
        ];
        let sql =
            parts.iter().fold(template.to_owned(), |sql, (name, part)| sql.replace(name, part));
        let own = [("board", self.key), ("min_games", self.min_games)];
        let (names, values): (Vec<_>, Vec<_>) = own.iter().chain(more).copied().unzip();
        let query = sql::query_as(numbered(&sql, &names)).persistent(self.among.is_none());
        values.into_iter().fold(query, QueryAs::bind)
    }
}
