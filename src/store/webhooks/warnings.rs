//! Warning a player that their turn is running out.

use futures_util::FutureExt;
use futures_util::future::try_join_all;
use sqlx::any::AnyRow;
use sqlx::{Executor, Row as _};

use super::WebhookStore;
use super::deliveries::enqueue;
use crate::store::database::{Connection, Db, Result, WriteScope, named, sql};
use crate::store::records::columns::{optional_time, parsed};
use crate::store::records::{Alert, GameKey, News, PlayerKey, SHORTEST_ALERTED_TURN_SECONDS};
use crate::time::Time;

/// The warning comes when this share of a turn is left.
const SHARE_OF_A_TURN: i64 = 4;
const WARNINGS_AT_ONCE: i64 = 100;

struct Warning {
    game: GameKey,
    deadline: i64,
    alert: Option<Alert>,
}

impl WebhookStore {
    /// Warns some of the players who are due a warning. Returns false once there are none.
    pub async fn warn_of_deadlines(&self, now: Time) -> Result<bool> {
        let mut writes = Vec::new();
        for row in unwarned(&self.0.reads(), now).await? {
            // A damaged game is only marked, so that it does not keep the others from being warned.
            let warning = Warning {
                game: GameKey(row.try_get("id")?),
                deadline: row.try_get("deadline")?,
                alert: alert_in(&row, now).ok(),
            };
            let scope = WriteScope::general(Some(warning.game));
            writes.push(
                self.0.writer.write_with(scope, warning, |db, warning| warn(db, warning).boxed()),
            );
        }
        Ok(!try_join_all(writes).await?.is_empty())
    }
}

/// A warning that would fall before the deadline that was last warned of is for that same turn, whose
/// deadline an outage or a short pause has moved.
async fn unwarned(db: impl Executor<'_, Database = Db>, now: Time) -> sqlx::Result<Vec<AnyRow>> {
    let query = named!(
        query,
        "SELECT g.id, g.public_id, g.mode, g.version, g.deadline, s.player_id
         FROM webhooks w CROSS JOIN seats s CROSS JOIN games g
         WHERE w.enabled = 1 AND w.events LIKE '%deadline_near%'
           AND s.player_id = w.player_id AND s.finished_at IS NULL AND s.deleted = 0
           AND g.id = s.game_id AND g.to_act = s.seat AND g.turn_seconds >= $shortest
           AND g.paused_until IS NULL AND g.deadline > $now
           AND g.deadline - 1000000 * g.turn_seconds / $share BETWEEN COALESCE(g.warned_deadline, 0) AND $now
         LIMIT $limit",
        shortest = i64::from(SHORTEST_ALERTED_TURN_SECONDS),
        now = now.micros(),
        share = SHARE_OF_A_TURN,
        limit = WARNINGS_AT_ONCE,
    );
    query.fetch_all(db).await
}

/// It changes nothing if the turn has moved on, or another server has warned of it.
async fn warn(db: &mut Connection, warning: &Warning) -> sqlx::Result<()> {
    let mark = sql::query(
        "UPDATE games SET warned_deadline = deadline
         WHERE id = $1 AND deadline = $2 AND warned_deadline IS DISTINCT FROM deadline",
    );
    let marked = mark.bind(warning.game.0).bind(warning.deadline).execute(&mut *db).await?;
    match &warning.alert {
        Some(alert) if marked.rows_affected() == 1 => enqueue(db, &[alert]).await,
        _ => Ok(()),
    }
}

fn alert_in(row: &AnyRow, now: Time) -> sqlx::Result<Alert> {
    Ok(Alert {
        to: PlayerKey(row.try_get("player_id")?),
        from: None,
        at: now,
        game: parsed(row, "public_id")?,
        mode: row.try_get("mode")?,
        version: row.try_get("version")?,
        deadline: optional_time(row, "deadline")?,
        news: News::DeadlineNear,
    })
}
