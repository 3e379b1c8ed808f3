//! What a change to an account does to its games.

use sqlx::FromRow;

use super::GameStore;
use crate::store::database::{Connection, Result};
use crate::store::records::{GameKey, PlayerKey};

/// About how many rows one step of clearing deletes, which is a few milliseconds of the writer's time.
const ROWS_A_STEP: i64 = 400;
/// What a game's own rows count as.
const ROWS_A_GAME: i64 = 10;

/// Whether someone whose account still exists has a seat in the game `games.id`.
macro_rules! has_a_player {
    () => {
        "EXISTS (SELECT 1 FROM seats o JOIN players p ON p.id = o.player_id
                 WHERE o.game_id = games.id AND p.erased = 0)"
    };
}

#[derive(FromRow)]
pub(crate) struct AbandonedSeat {
    #[sqlx(rename = "id", try_from = "i64")]
    pub game: GameKey,
    #[sqlx(try_from = "i64")]
    pub seat: u8,
}

impl GameStore {
    /// An erased player's seats in games that go on for other people.
    pub async fn abandoned_seats(&self, player: PlayerKey) -> Result<Vec<AbandonedSeat>> {
        let query = sqlx::query_as(concat!(
            "SELECT id, seat FROM seats JOIN games ON id = game_id
             WHERE player_id = $1 AND finished_at IS NULL AND ",
            has_a_player!(),
        ));
        Ok(query.bind(player.0).fetch_all(&self.0.reads()).await?)
    }
}

/// A cached game holds its players' names.
pub(in crate::store) async fn outdate_cached_games(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE games SET revision = revision + 1
         WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1 AND finished_at IS NULL)",
    );
    query.bind(player.0).execute(db).await.map(drop)
}

/// Takes an erased player's own games out of the lobby, and those left with no player off the clock.
pub(in crate::store) async fn close_deserted_games(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let unlist = "UPDATE games SET listed = 0 WHERE listed = 1 AND id IN (
        SELECT game_id FROM seats WHERE player_id = $1 AND finished_at IS NULL AND seat = 0)";
    let stop_clock = concat!(
        "UPDATE games SET deadline = NULL
         WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1 AND finished_at IS NULL)
           AND deadline IS NOT NULL AND NOT ",
        has_a_player!(),
    );
    for sql in [unlist, stop_clock] {
        sqlx::query(sql).bind(player.0).execute(&mut *db).await?;
    }
    Ok(())
}

/// Clears a little of what an erased player has left. Returns false once there is nothing.
pub(in crate::store) async fn clear_some_games(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<bool> {
    let query = sqlx::query_as(concat!(
        "SELECT id, CAST(CASE WHEN ",
        has_a_player!(),
        " THEN 1 ELSE 0 END AS BIGINT), (SELECT MAX(version) FROM turns WHERE game_id = games.id)
         FROM seats JOIN games ON id = game_id WHERE player_id = $1 LIMIT $2",
    ));
    let query = query.bind(player.0).bind(ROWS_A_STEP / ROWS_A_GAME);
    let games: Vec<(i64, i64, Option<i64>)> = query.fetch_all(&mut *db).await?;
    let mut rows_left = ROWS_A_STEP;
    for &(game, has_a_player, turns) in &games {
        let turns = if has_a_player == 0 { turns.unwrap_or(0) } else { 0 };
        let step = if has_a_player != 0 {
            sqlx::query("UPDATE seats SET player_id = NULL WHERE game_id = $1 AND player_id = $2")
                .bind(game)
                .bind(player.0)
        } else if turns > rows_left {
            sqlx::query("DELETE FROM turns WHERE game_id = $1 AND version > $2")
                .bind(game)
                .bind(turns - rows_left)
        } else {
            sqlx::query("DELETE FROM games WHERE id = $1").bind(game)
        };
        step.execute(&mut *db).await?;
        rows_left -= turns + ROWS_A_GAME;
        if rows_left <= 0 {
            break;
        }
    }
    Ok(!games.is_empty())
}
