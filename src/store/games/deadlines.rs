//! Deadlines, and the time that must not count towards them.

use futures_util::FutureExt;

use super::GameStore;
use crate::store::database::{Connection, Result};
use crate::store::records::{GameKey, new_revision};
use crate::time::Time;

/// A server's word that it could take moves at `now`.
#[derive(Clone, Copy)]
pub(crate) struct SignOfLife {
    pub now: Time,
    /// If the last sign came before this, the time since was an outage.
    pub expected_since: Time,
}

impl GameStore {
    /// Those whose turn has run out, or whose place in a queue has lapsed.
    pub async fn overdue_games(&self, now: Time) -> Result<Vec<GameKey>> {
        let query = sqlx::query_scalar(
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

    /// When a server last gave a sign of life. `None` while no game has a deadline.
    pub async fn last_sign_of_life(&self) -> Result<Option<Time>> {
        let query = sqlx::query_scalar("SELECT MAX(alive_at) FROM heartbeat");
        Ok(query.fetch_one(&self.0.reads()).await.map(|at: Option<i64>| at.map(Time::from))?)
    }

    /// For a sign that follows the last one closely. After an outage it changes nothing.
    pub async fn give_sign_of_life(&self, sign: SignOfLife) -> Result<()> {
        self.0.writer.write(sign, |db, &sign| note(db, sign).boxed()).await
    }

    /// Moves every deadline on by the length of the outage, once, however many servers ask.
    /// Returns how many it moved.
    pub async fn give_back_outage(&self, sign: SignOfLife) -> Result<u64> {
        self.0.writer.write_across_games(sign, |db, &sign| give_back(db, sign).boxed()).await
    }
}

/// Part of the commit that sets a game's first deadline, so that no outage after it goes unseen.
pub(super) async fn start_counting(db: &mut Connection, now: Time) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE heartbeat SET alive_at = $1 WHERE alive_at IS NULL");
    query.bind(now.micros()).execute(db).await.map(drop)
}

async fn note(db: &mut Connection, sign: SignOfLife) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE heartbeat SET alive_at = (SELECT $1 FROM games WHERE deadline IS NOT NULL LIMIT 1)
         WHERE alive_at BETWEEN $2 AND $1",
    );
    query.bind(sign.now.micros()).bind(sign.expected_since.micros()).execute(db).await.map(drop)
}

async fn give_back(db: &mut Connection, sign: SignOfLife) -> sqlx::Result<u64> {
    // A turn that began just after the outage lost nothing to it, so none gets more than a whole turn.
    let extend = sqlx::query(
        "UPDATE games SET revision = $3, deadline = CASE
             WHEN deadline - alive_at > 1000000 * turn_seconds THEN $1 + 1000000 * turn_seconds
             ELSE $1 + deadline - alive_at END
         FROM heartbeat WHERE alive_at < $2 AND deadline IS NOT NULL",
    );
    let (now, expected_since) = (sign.now.micros(), sign.expected_since.micros());
    let extended =
        extend.bind(now).bind(expected_since).bind(new_revision()).execute(&mut *db).await?;
    let close = sqlx::query("UPDATE heartbeat SET alive_at = $1 WHERE alive_at < $2");
    close.bind(now).bind(expected_since).execute(db).await?;
    Ok(extended.rows_affected())
}
