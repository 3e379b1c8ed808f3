//! Deadlines, and the time that must not count towards them.

use futures_util::FutureExt;
use sqlx::Row as _;

use super::GameStore;
use crate::store::database::{Connection, Result, sql};
use crate::store::records::{GameKey, new_revision};
use crate::time::Time;

/// A server's record that it could take moves at `now`.
#[derive(Clone, Copy)]
pub(crate) struct Heartbeat {
    pub now: Time,
    /// If the last heartbeat came before this, the time since then was an outage.
    pub expected_since: Time,
}

/// The latest times that the database holds. One that is in the future shows that the clock went back.
#[derive(Clone, Copy)]
pub(crate) struct LatestTimes {
    /// `None` while no game has a deadline.
    pub heartbeat: Option<Time>,
    /// The latest start of a turn that is still running.
    pub turn_start: Option<Time>,
    /// The latest expiry of a place in the live queue.
    pub lapse: Option<Time>,
    /// The earliest end of a pause.
    pub pause_end: Option<Time>,
}

/// What to correct after the clock has gone back.
#[derive(Clone, Copy)]
pub(crate) struct Rewind {
    pub now: Time,
    /// Read from the database before `now` was taken.
    pub last_heartbeat: Option<Time>,
    /// What a turn in the live queue lasts, and when a place taken in it now would lapse.
    pub live_turn_seconds: u32,
    pub lapse: Time,
}

impl GameStore {
    /// The games whose turn has run out, or whose place in a queue has expired.
    pub async fn overdue_games(&self, now: Time) -> Result<Vec<GameKey>> {
        let query = sql::query_scalar(
            "SELECT id FROM games WHERE deadline <= $1
             UNION ALL SELECT id FROM games WHERE queued_until IS NOT NULL AND status = 'waiting' AND queued_until <= $1",
        );
        Ok(query
            .bind(now.micros())
            .fetch_all(&self.0.reads())
            .await?
            .into_iter()
            .map(GameKey)
            .collect())
    }

    /// Sets the store's clock by the database's again.
    pub async fn synchronize_clock(&self) -> Result<()> {
        Ok(self.0.synchronize_clock().await?)
    }

    pub async fn latest_times(&self, live_turn_seconds: u32) -> Result<LatestTimes> {
        let query = sql::query(
            "SELECT (SELECT MAX(alive_at) FROM heartbeat) AS heartbeat,
                 (SELECT deadline - 1000000 * turn_seconds FROM games WHERE deadline IS NOT NULL AND paused_until IS NULL
                  ORDER BY deadline - 1000000 * turn_seconds DESC LIMIT 1) AS turn_start,
                 (SELECT MAX(queued_until) FROM games
                  WHERE queued_until IS NOT NULL AND status = 'waiting' AND turn_seconds = $1) AS lapse,
                 (SELECT MIN(paused_until) FROM games WHERE paused_until IS NOT NULL) AS pause_end",
        );
        let row = query.bind(i64::from(live_turn_seconds)).fetch_one(&self.0.reads()).await?;
        let time = |column| row.try_get::<Option<i64>, _>(column).map(|at| at.map(Time::from));
        Ok(LatestTimes {
            heartbeat: time("heartbeat")?,
            turn_start: time("turn_start")?,
            lapse: time("lapse")?,
            pause_end: time("pause_end")?,
        })
    }

    /// Records a heartbeat that follows the last one closely. After an outage it changes nothing.
    pub async fn record_heartbeat(&self, heartbeat: Heartbeat) -> Result<()> {
        self.0.writer.write(heartbeat, |db, &heartbeat| save_heartbeat(db, heartbeat).boxed()).await
    }

    /// Moves every deadline on by the length of the outage, once, however many servers ask.
    /// Returns how many it moved.
    pub async fn extend_deadlines_after_outage(&self, heartbeat: Heartbeat) -> Result<u64> {
        self.0
            .writer
            .write_across_games(heartbeat, |db, &heartbeat| extend_deadlines(db, heartbeat).boxed())
            .await
    }

    /// Clears the pauses that have ended.
    pub async fn end_pauses(&self, now: Time) -> Result<()> {
        let ended = self.0.writer.write_across_games(now, |db, now| {
            let query = sql::query(
                "UPDATE games SET paused_until = NULL, revision = $2 WHERE paused_until IS NOT NULL AND paused_until <= $1",
            );
            query.bind(now.micros()).bind(new_revision()).execute(db).boxed()
        });
        ended.await.map(drop)
    }

    /// Leaves no turn with more than its length left. Returns how many it shortened.
    pub async fn rewind_deadlines(&self, to: Rewind) -> Result<u64> {
        self.0.writer.write_across_games(to, |db, &to| rewind(db, to).boxed()).await
    }
}

async fn rewind(db: &mut Connection, rewind: Rewind) -> sqlx::Result<u64> {
    let (now, last_heartbeat) = (rewind.now.micros(), rewind.last_heartbeat.map(Time::micros));
    // A turn keeps the time that it had left at the last heartbeat, if it had begun by then.
    let shorten = sql::query(
        "UPDATE games SET revision = $3, deadline = $1 + CASE
             WHEN deadline - $2 BETWEEN 0 AND 1000000 * turn_seconds THEN deadline - $2
             ELSE 1000000 * turn_seconds END
         WHERE deadline IS NOT NULL AND paused_until IS NULL AND deadline - 1000000 * turn_seconds > $1",
    );
    let shortened =
        shorten.bind(now).bind(last_heartbeat).bind(new_revision()).execute(&mut *db).await?;
    let reset =
        sql::query("UPDATE heartbeat SET alive_at = $1 WHERE alive_at = $2 AND alive_at > $1");
    reset.bind(now).bind(last_heartbeat).execute(&mut *db).await?;
    let lapse = sql::query(
        "UPDATE games SET queued_until = $1
         WHERE queued_until IS NOT NULL AND status = 'waiting' AND queued_until > $1 AND turn_seconds = $2",
    );
    lapse.bind(rewind.lapse.micros()).bind(i64::from(rewind.live_turn_seconds)).execute(db).await?;
    Ok(shortened.rows_affected())
}

/// Part of the commit that sets a game's first deadline, so that no outage after it goes unseen.
pub(super) async fn start_counting(db: &mut Connection, now: Time) -> sqlx::Result<()> {
    let query = sql::query("UPDATE heartbeat SET alive_at = $1 WHERE alive_at IS NULL");
    query.bind(now.micros()).execute(db).await.map(drop)
}

async fn save_heartbeat(db: &mut Connection, heartbeat: Heartbeat) -> sqlx::Result<()> {
    let query = sql::query(
        "UPDATE heartbeat SET alive_at = (SELECT $1 FROM games WHERE deadline IS NOT NULL LIMIT 1)
         WHERE alive_at BETWEEN $2 AND $1",
    );
    query
        .bind(heartbeat.now.micros())
        .bind(heartbeat.expected_since.micros())
        .execute(db)
        .await
        .map(drop)
}

async fn extend_deadlines(db: &mut Connection, heartbeat: Heartbeat) -> sqlx::Result<u64> {
    // A turn that began just after the outage lost nothing to it, so none gets more than a whole turn.
    // Nor did a game lose the time for which it was paused.
    let extend = sql::query(
        "UPDATE games SET revision = $3, deadline = CASE
             WHEN paused_until > alive_at THEN $1 + deadline - paused_until
             WHEN deadline - alive_at > 1000000 * turn_seconds THEN $1 + 1000000 * turn_seconds
             ELSE $1 + deadline - alive_at END
         FROM heartbeat WHERE alive_at < $2 AND deadline IS NOT NULL AND COALESCE(paused_until, 0) < $1",
    );
    let (now, expected_since) = (heartbeat.now.micros(), heartbeat.expected_since.micros());
    let extended =
        extend.bind(now).bind(expected_since).bind(new_revision()).execute(&mut *db).await?;
    let close = sql::query("UPDATE heartbeat SET alive_at = $1 WHERE alive_at < $2");
    close.bind(now).bind(expected_since).execute(db).await?;
    Ok(extended.rows_affected())
}
