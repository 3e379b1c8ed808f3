//! Games that wait in a queue for an opponent.

use futures_util::FutureExt;
use sqlx::Executor;
use uuid::Uuid;

use super::GameStore;
use crate::store::database::{Connection, Db, Result, named, sql};
use crate::store::records::{GameKey, GameName, LIVE_TURN_SECONDS, PlayerKey, Queue, new_revision};
use crate::time::{SECONDS_A_DAY, Time};

const FIRST_COOLDOWN_SECONDS: i64 = 60;
const LONGEST_COOLDOWN_SECONDS: i64 = 60 * 60;

impl GameStore {
    /// The player's game of this queue that still waits, or in which they have yet to act.
    pub async fn place_in(&self, queue: Queue, player: PlayerKey) -> Result<Option<Uuid>> {
        Ok(place_in(&self.0.reads(), queue, player).await?.and_then(|game| game.id()))
    }

    /// The game that has waited longest in this queue, of those whose player and this one would play each other.
    pub async fn first_in(&self, queue: Queue, player: PlayerKey) -> Result<Option<GameName>> {
        Ok(first_in(&self.0.reads(), queue, player).await?)
    }

    /// Extends a player's places in queues to a later time, unless they have expired.
    pub async fn renew_places(&self, player: PlayerKey, now: Time, until: Time) -> Result<()> {
        let renewed = self.0.writer.write([player.0, now.micros(), until.micros()], |db, [player, now, until]| {
            let query = sql::query(
                "UPDATE games SET queued_until = $3
                 WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1 AND finished_at IS NULL)
                   AND status = 'waiting' AND queued_until > $2 AND queued_until < $3",
            );
            query.bind(player).bind(now).bind(until).execute(db).boxed()
        });
        renewed.await.map(drop)
    }

    /// When the player may queue again, which is usually long past.
    pub async fn cooldown_of(&self, player: PlayerKey) -> Result<Time> {
        let query =
            sql::query_scalar("SELECT cooldown_until FROM players WHERE id = $1").bind(player.0);
        Ok(query.fetch_optional(&self.0.reads()).await?.unwrap_or(0_i64).into())
    }

    /// The requests that the start of a live duel has withdrawn, and that are not cancelled yet.
    pub async fn withdrawn_requests(&self) -> Result<Vec<GameKey>> {
        let query =
            sql::query_scalar("SELECT id FROM games WHERE queued_until = 0 AND status = 'waiting'");
        Ok(query.fetch_all(&self.0.reads()).await?.into_iter().map(GameKey).collect())
    }

    /// Removes a game that cannot be opened, and would otherwise block its queue.
    pub async fn take_out_of_queue(&self, game: GameName) -> Result<()> {
        let taken = self.0.writer.write(game.key, |db, game| {
            let query = sql::query(
                "UPDATE games SET queued_until = NULL WHERE id = $1 AND status = 'waiting'",
            );
            query.bind(game.0).execute(db).boxed()
        });
        taken.await.map(drop)
    }
}

pub(super) async fn place_in(
    db: impl Executor<'_, Database = Db>,
    queue: Queue,
    player: PlayerKey,
) -> sqlx::Result<Option<GameName>> {
    let query = sql::query_as(
        "SELECT id, public_id, mode FROM seats JOIN games g ON id = game_id
         WHERE player_id = $1 AND finished_at IS NULL AND deleted = 0
           AND mode = $2 AND turn_seconds = $3 AND queued_until IS NOT NULL
           AND CASE status WHEN 'waiting' THEN queued_until > $4 ELSE NOT EXISTS (
               SELECT 1 FROM turns t WHERE t.game_id = g.id AND t.player_id = $1 AND kind = 'acted') END",
    );
    query
        .bind(player.0)
        .bind(queue.mode)
        .bind(i64::from(queue.turn_seconds))
        .bind(queue.now.micros())
        .fetch_optional(db)
        .await
}

pub(super) async fn first_in(
    db: impl Executor<'_, Database = Db>,
    queue: Queue,
    player: PlayerKey,
) -> sqlx::Result<Option<GameName>> {
    let query = sql::query_as(
        "SELECT g.id, g.public_id, g.mode FROM games g
         JOIN seats s ON s.game_id = g.id AND s.seat = g.host AND s.deleted = 0
         JOIN players p ON p.id = s.player_id AND p.erased = 0 AND p.suspended = 0 AND p.id <> $1
         WHERE queued_until IS NOT NULL AND status = 'waiting' AND g.mode = $2 AND turn_seconds = $3 AND queued_until > $4
           AND p.program <= $5 AND accepts_programs >= (SELECT program FROM players WHERE id = $1)
           AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = $1 AND b.blocked_id = p.id)
           AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = p.id AND b.blocked_id = $1)
         ORDER BY g.id LIMIT 1",
    );
    let query = query.bind(player.0).bind(queue.mode).bind(i64::from(queue.turn_seconds));
    query.bind(queue.now.micros()).bind(i64::from(queue.accepts_programs)).fetch_optional(db).await
}

/// Makes a player's places in live queues, and their requests for live rematches, expire at once.
pub(super) async fn withdraw_live_requests(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = named!(
        query,
        "UPDATE games SET queued_until = 0, revision = $revision
         WHERE id IN (
             SELECT id FROM seats JOIN games ON id = game_id
             WHERE player_id = $player AND finished_at IS NULL AND status = 'waiting' AND rated = 1
               AND turn_seconds <= $live AND (reserved_for IS NOT NULL OR queued_until IS NOT NULL))",
        player = player.0,
        revision = new_revision(),
        live = i64::from(LIVE_TURN_SECONDS),
    );
    query.execute(db).await.map(drop)
}

/// Each wait is twice as long as the last, unless that ended over a day ago.
pub(super) async fn start_cooldown(
    db: &mut Connection,
    player: PlayerKey,
    now: Time,
) -> sqlx::Result<()> {
    let last = sql::query_scalar(
        "SELECT cooldown_seconds FROM players WHERE id = $1 AND cooldown_until > $2",
    );
    let last = last.bind(player.0).bind(now.minus_seconds(SECONDS_A_DAY).micros());
    let last: i64 = last.fetch_optional(&mut *db).await?.unwrap_or(0);
    let seconds = (2 * last).clamp(FIRST_COOLDOWN_SECONDS, LONGEST_COOLDOWN_SECONDS);
    let save = sql::query(
        "UPDATE players SET cooldown_seconds = $2, cooldown_until = $3 + 1000000 * $2 WHERE id = $1",
    );
    save.bind(player.0).bind(seconds).bind(now.micros()).execute(db).await.map(drop)
}
