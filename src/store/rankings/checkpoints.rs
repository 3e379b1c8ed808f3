//! Rank checkpoints, so that a rank deep in a large board is not counted from its top.
//!
//! Each says how many players have at least some value, and changes in the commit that moves a player
//! across it. A reader who had to count far adds more.

use sqlx::AssertSqlSafe;
use sqlx_macros::FromRow;

use crate::store::database::{Connection, Result, named, row, sql, with_rows};
use crate::store::records::PlayerKey;

/// Players from one to the next. A board with no more than these has none. Tests have few players.
pub(super) const SPAN: i64 = if cfg!(test) { 1 } else { 500 };
/// Keeps a commit to a few milliseconds.
const ADDED_AT_ONCE: usize = 40;
/// The value of a player who is not on the board.
pub(super) const ABSENT: i64 = i64::MIN;

/// An order that a board has an index for.
#[derive(Clone, Copy)]
pub(super) struct Order {
    /// As it is stored.
    pub name: &'static str,
    pub table: &'static str,
    pub value: &'static str,
    /// How many of a player's games count. With none, they are not on the board.
    pub games: &'static str,
}

impl Order {
    pub const AVERAGE: Self =
        Self { name: "average", table: "standings", value: "average", games: "games" };
    pub const PROVEN: Self =
        Self { name: "proven", value: "proven", games: "games - carried_games", ..Self::AVERAGE };
    pub const RATING: Self =
        Self { name: "rating", table: "ratings", value: "value", games: "games" };
}

#[derive(Clone, Copy, FromRow)]
pub(super) struct Checkpoint {
    pub lowest: i64,
    /// Those whose value is `lowest` or more.
    pub players: i64,
}

impl Checkpoint {
    pub const TOP: Self = Self { lowest: i64::MAX, players: 0 };
}

pub(super) async fn nearest_above(
    db: &mut Connection,
    (board, order): (i64, Order),
    value: i64,
) -> sqlx::Result<Checkpoint> {
    let query = sql::query_as(
        "SELECT lowest, players FROM rank_checkpoints WHERE board_id = $1 AND ranked_by = $2 AND lowest > $3
         ORDER BY lowest LIMIT 1",
    );
    let found = query.bind(board).bind(order.name).bind(value).fetch_optional(db).await?;
    Ok(found.unwrap_or(Checkpoint::TOP))
}

/// Adds some on the way down to `value`. No result may be recorded meanwhile.
pub(super) async fn add_above(
    db: &mut Connection,
    (board, order): (i64, Order),
    value: i64,
) -> sqlx::Result<()> {
    let Order { table, value: column, games, .. } = order;
    let rows = format!("{table} WHERE board_id = $board AND {games} > 0 AND {column} < $above");
    let sql = format!(
        "INSERT INTO rank_checkpoints (board_id, ranked_by, lowest, players)
         SELECT $board, $order, lowest, $players + (SELECT COUNT(*) FROM {rows} AND {column} >= lowest)
         FROM (SELECT {column} AS lowest FROM {rows} AND {column} > $value ORDER BY {column} DESC LIMIT 1 OFFSET {SPAN}) AS next
         RETURNING lowest, players"
    );
    let mut above = nearest_above(db, (board, order), value).await?;
    for _ in 0..ADDED_AT_ONCE {
        let query = named!(
            query_as,
            &sql,
            board = board,
            order = order.name,
            above = above.lowest,
            players = above.players,
            value = value,
        );
        match query.fetch_all(&mut *db).await?.pop() {
            Some(added) => above = added,
            None => break,
        }
    }
    Ok(())
}

/// Follows a `WITH` that has `moves (board_id, ranked_by, before, after)`.
macro_rules! update_crossed {
    () => {
        " UPDATE rank_checkpoints SET players = players + crossed.shift FROM (
              SELECT c.board_id, c.ranked_by, c.lowest, SUM(CASE WHEN after > before THEN 1 ELSE -1 END) AS shift
              FROM moves m CROSS JOIN rank_checkpoints c
              WHERE c.board_id = m.board_id AND c.ranked_by = m.ranked_by
                AND c.lowest > CASE WHEN after > before THEN before ELSE after END
                AND c.lowest <= CASE WHEN after > before THEN after ELSE before END
              GROUP BY c.board_id, c.ranked_by, c.lowest) AS crossed
          WHERE rank_checkpoints.board_id = crossed.board_id AND rank_checkpoints.ranked_by = crossed.ranked_by
            AND rank_checkpoints.lowest = crossed.lowest"
    };
}
pub(super) use update_crossed;

row! {
    /// A change of one player's value.
    pub(super) struct Move {
        board_id: i64,
        ranked_by: &'static str,
        before: i64,
        after: i64,
    }
}

pub(super) async fn update(db: &mut Connection, moves: Vec<Move>) -> sqlx::Result<()> {
    if moves.is_empty() {
        return Ok(());
    }
    let sql = concat!("WITH moves ({columns}) AS (VALUES {values})", update_crossed!());
    with_rows(db, sql, moves).execute(db).await.map(drop)
}

/// Deletes those of every board that a player is on. So a board that has shrunk to one span has none left.
pub(super) async fn delete_around(db: &mut Connection, player: PlayerKey) -> sqlx::Result<()> {
    let query = sql::query(
        "DELETE FROM rank_checkpoints WHERE board_id IN (
             SELECT board_id FROM standings WHERE player_id = $1
             UNION ALL SELECT board_id FROM ratings WHERE player_id = $1)",
    );
    query.bind(player.0).execute(db).await.map(drop)
}

/// A sentence for each board on which one is wrong. Each is compared with the one above it.
pub(in crate::store) async fn wrong_checkpoints(db: &mut Connection) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for Order { name, table, value, games } in [Order::AVERAGE, Order::PROVEN, Order::RATING] {
        let query = sql::query_scalar::<String>(AssertSqlSafe(format!(
            "SELECT DISTINCT 'board ' || mode || ' ' || period || ' ' || metric || ': its rank checkpoints are wrong'
             FROM (SELECT board_id, lowest, COALESCE(LAG(lowest) OVER down, $2) AS above,
                       players - COALESCE(LAG(players) OVER down, 0) AS added
                   FROM rank_checkpoints WHERE ranked_by = $1
                   WINDOW down AS (PARTITION BY board_id ORDER BY lowest DESC)) AS c
             JOIN boards b ON b.id = c.board_id
             WHERE added <> (SELECT COUNT(*) FROM {table} s
                             WHERE s.board_id = c.board_id AND {games} > 0 AND {value} >= lowest AND {value} < above)"
        )));
        faults.extend(query.bind(name).bind(Checkpoint::TOP.lowest).fetch_all(&mut *db).await?);
    }
    Ok(faults)
}
