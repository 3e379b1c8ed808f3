//! Counting the bytes that each player's games take.
//!
//! A game's count grows in the statement that saves its turn. Only when it finishes is that added
//! to its players' rows, so a plain action writes nothing more for it.

use super::GameStore;
use crate::store::database::{Connection, Result, sql};
use crate::store::records::{GameKey, PlayerKey, TurnRecord};

/// What a game's row, its seats and their indexes take beside its state.
pub(super) const BYTES_A_GAME: i64 = 1024;
/// What a turn's row and its index take beside its entry.
const BYTES_A_TURN: i64 = 64;

/// A key is in the row and in an index.
pub(crate) fn bytes_of(turn: &TurnRecord, idempotency_key: Option<&str>) -> i64 {
    let texts = turn.entry.json.len() + 2 * idempotency_key.map_or(0, str::len);
    BYTES_A_TURN.saturating_add_unsigned(texts as u64)
}

/// What the turns of the game `$1` after the version `$2` and up to `$3` take, with `$4` for each row.
macro_rules! sum_of_turns {
    () => {
        "SELECT CAST(COALESCE(SUM($4 + octet_length(entry)), 0) AS BIGINT) FROM turns
         WHERE game_id = $1 AND version > $2 AND version <= $3"
    };
}

impl GameStore {
    /// What a copy of a game's log up to a version would take.
    pub async fn bytes_of_log(&self, game: GameKey, version: i64) -> Result<i64> {
        let query = sql::query_scalar(sum_of_turns!()).bind(game.0).bind(0_i64).bind(version);
        Ok(query.bind(BYTES_A_TURN).fetch_one(&self.0.reads()).await?)
    }
}

/// Counts the turns after `above` and up to `upto`, which have just been copied into a game.
pub(super) async fn count_copied(
    db: &mut Connection,
    game: GameKey,
    above: i64,
    upto: i64,
) -> sqlx::Result<()> {
    let sql = concat!(
        "UPDATE games SET stored_bytes = stored_bytes + (",
        sum_of_turns!(),
        ") WHERE id = $1"
    );
    sql::query(sql)
        .bind(game.0)
        .bind(above)
        .bind(upto)
        .bind(BYTES_A_TURN)
        .execute(db)
        .await
        .map(drop)
}

/// Adds the bytes of a game that has just finished to the totals of its players.
pub(super) async fn charge(db: &mut Connection, game: GameKey) -> sqlx::Result<()> {
    let query = sql::query(
        "UPDATE players SET finished_bytes = finished_bytes + (SELECT stored_bytes FROM games WHERE id = $1)
         WHERE erased = 0 AND id IN (SELECT player_id FROM seats WHERE game_id = $1 AND deleted = 0)",
    );
    query.bind(game.0).execute(db).await.map(drop)
}

/// Subtracts a finished game's bytes from the total of a player who has just deleted it.
pub(super) async fn refund(
    db: &mut Connection,
    game: GameKey,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sql::query(
        "UPDATE players SET finished_bytes = finished_bytes - (SELECT stored_bytes FROM games WHERE id = $1)
         WHERE id = $2 AND id IN (SELECT player_id FROM seats WHERE game_id = $1 AND finished_at IS NOT NULL)",
    );
    query.bind(game.0).bind(player.0).execute(db).await.map(drop)
}

/// Subtracts the games in `{values}`, which are about to be discarded, from their players' totals.
pub(super) const REFUND_KEEPERS: &str = "
    UPDATE players SET finished_bytes = finished_bytes - freed FROM (
        SELECT player_id, SUM(stored_bytes) AS freed FROM seats JOIN games g ON g.id = game_id
        WHERE game_id IN {values} AND finished_at IS NOT NULL AND deleted = 0 GROUP BY player_id
    ) AS kept WHERE id = player_id";
