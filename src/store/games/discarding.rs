//! Discarding games. Deleting a game's seats hides it at once, and its log is deleted later in batches.

use futures_util::FutureExt;
use sqlx::Row as _;
use sqlx_macros::FromRow;

use super::{GameStore, storage};
use crate::store::database::{Connection, Result, sql, with_list};
use crate::store::records::{GameKey, PlayerKey};
use crate::time::{SECONDS_A_DAY, Time};

/// About how many rows one batch deletes, which is a few milliseconds of the writer's time.
pub(in crate::store) const ROWS_A_STEP: i64 = 400;
/// How many rows a game counts as, apart from its log.
const ROWS_A_GAME: i64 = 10;
pub(super) const GAMES_A_STEP: i64 = ROWS_A_STEP / ROWS_A_GAME;

const DAYS_FOR_REVIEW: i64 = 90;

/// Whether anyone still has the game `games.id`: their account exists, and they have not deleted it.
macro_rules! is_kept {
    () => {
        "EXISTS (SELECT 1 FROM seats o JOIN players p ON p.id = o.player_id
                 WHERE o.game_id = games.id AND o.deleted = 0 AND p.erased = 0)"
    };
}
pub(super) use is_kept;

impl GameStore {
    /// At most one short commit. Returns false once there is nothing to clear.
    pub async fn clear_some(&self, now: Time) -> Result<bool> {
        let any =
            sql::query("SELECT 1 FROM games WHERE clear_at <= $1 OR review_until <= $1 LIMIT 1");
        if any.bind(now.micros()).fetch_optional(&self.0.reads()).await?.is_none() {
            return Ok(false);
        }
        self.0.writer.write(now, |db, &now| clear_some(db, now).boxed()).await.map(|()| true)
    }
}

/// Keeps a finished game that its last player has just deleted, if others have been promised its replay.
/// It counts against no one's storage, so it is not kept for ever. Returns whether it is kept.
pub(super) async fn keep_for_review(
    db: &mut Connection,
    game: GameKey,
    player: PlayerKey,
    now: Time,
) -> sqlx::Result<bool> {
    let query = sql::query(concat!(
        "UPDATE games SET review_until = COALESCE(challenge_closes_at, $3) + $4
         WHERE id = $1 AND status = 'finished' AND (tournament IS NOT NULL OR EXISTS (
             SELECT 1 FROM challenges c WHERE c.public_id = challenge AND reviewable = 1 AND maker_id <> $2)) AND NOT ",
        is_kept!(),
    ));
    let micros = DAYS_FOR_REVIEW * i64::from(SECONDS_A_DAY) * 1_000_000;
    Ok(query
        .bind(game.0)
        .bind(player.0)
        .bind(now.micros())
        .bind(micros)
        .execute(db)
        .await?
        .rows_affected()
        == 1)
}

/// Discards those of these games that no player has any more.
pub(super) async fn discard_orphaned(db: &mut Connection, games: &[GameKey]) -> sqlx::Result<()> {
    let sql = concat!("SELECT id FROM games WHERE id IN {values} AND NOT ", is_kept!());
    let query = with_list(db, sql, games.iter().map(|game| game.0));
    let deserted = query.try_map(|row| row.try_get("id").map(GameKey)).fetch_all(&mut *db).await?;
    discard(db, &deserted).await
}

pub(super) async fn discard(db: &mut Connection, games: &[GameKey]) -> sqlx::Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    // No game in play has a negative revision.
    for sql in [
        "INSERT INTO lost_games (player_id, mode, started_at, challenge)
         SELECT player_id, mode, created_at, challenge FROM games JOIN seats ON game_id = id
         WHERE id IN {values} AND (ranked = 1 OR challenge IS NOT NULL) AND player_id IS NOT NULL
           AND NOT EXISTS (SELECT 1 FROM results r WHERE r.game_id = games.id)",
        "UPDATE games SET clear_at = 0, listed = 0, deadline = NULL, paused_until = NULL, queued_until = NULL, review_until = NULL, revision = -1
         WHERE id IN {values}",
        // A round must not wait for a game that no one can finish.
        "UPDATE pairings SET reason = 'abandoned'
         WHERE reason IS NULL AND game IN (SELECT public_id FROM games WHERE id IN {values})",
        storage::REFUND_KEEPERS,
        "DELETE FROM seats WHERE game_id IN {values}",
    ] {
        with_list(db, sql, games.iter().map(|game| game.0)).execute(&mut *db).await?;
    }
    Ok(())
}

#[derive(FromRow)]
struct DiscardedGame {
    id: i64,
    turns: i64,
}

async fn clear_some(db: &mut Connection, now: Time) -> sqlx::Result<()> {
    let expired = sql::query_scalar("SELECT id FROM games WHERE review_until <= $1 LIMIT $2");
    let expired = expired.bind(now.micros()).bind(GAMES_A_STEP).fetch_all(&mut *db).await?;
    discard(db, &expired.into_iter().map(GameKey).collect::<Vec<_>>()).await?;
    let query = sql::query_as(
        "SELECT id, COALESCE((SELECT MAX(version) FROM turns WHERE game_id = games.id), 0) AS turns
         FROM games WHERE clear_at <= $1 LIMIT $2",
    );
    let games: Vec<DiscardedGame> =
        query.bind(now.micros()).bind(GAMES_A_STEP).fetch_all(&mut *db).await?;
    let mut rows_left = ROWS_A_STEP;
    for DiscardedGame { id: game, turns } in games {
        if turns > rows_left {
            // A copy that has lost turns can no longer be finished.
            let doom = sql::query("UPDATE games SET clear_at = 0 WHERE id = $1 AND clear_at > 0");
            doom.bind(game).execute(&mut *db).await?;
            let shorten = sql::query("DELETE FROM turns WHERE game_id = $1 AND version > $2");
            return shorten.bind(game).bind(turns - rows_left).execute(db).await.map(drop);
        }
        sql::query("DELETE FROM games WHERE id = $1").bind(game).execute(&mut *db).await?;
        rows_left -= turns + ROWS_A_GAME;
        if rows_left <= 0 {
            break;
        }
    }
    Ok(())
}
