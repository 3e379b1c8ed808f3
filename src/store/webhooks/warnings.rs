//! Warning a player that their turn is running out.

use futures_util::FutureExt;
use sqlx::any::AnyRow;
use sqlx::{Executor, Row as _};

use super::{WebhookStore, enqueue};
use crate::store::database::{Connection, Db, Result, named, sql};
use crate::store::records::columns::{optional_time, parsed};
use crate::store::records::{Alert, News, PlayerKey, SHORTEST_ALERTED_TURN_SECONDS};
use crate::time::Time;

/// The warning comes when this share of a turn is left.
const SHARE_OF_A_TURN: i64 = 4;
const WARNINGS_A_COMMIT: i64 = 100;

impl WebhookStore {
    /// At most one short commit. Returns false once no one is due a warning.
    pub async fn warn_of_deadlines(&self, now: Time) -> Result<bool> {
        if unwarned(&self.0.reads(), now).await?.is_empty() {
            return Ok(false);
        }
        self.0.writer.write_across_games(now, |db, &now| warn(db, now).boxed()).await.map(|()| true)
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
        limit = WARNINGS_A_COMMIT,
    );
    query.fetch_all(db).await
}

async fn warn(db: &mut Connection, now: Time) -> sqlx::Result<()> {
    let mut alerts = Vec::new();
    for row in unwarned(&mut *db, now).await? {
        let mark = sql::query("UPDATE games SET warned_deadline = deadline WHERE id = $1");
        mark.bind(row.try_get::<i64, _>("id")?).execute(&mut *db).await?;
        // A damaged game must not keep the others from being warned.
        alerts.extend(warning_in(&row, now));
    }
    enqueue(db, &alerts.iter().collect::<Vec<_>>()).await
}

fn warning_in(row: &AnyRow, now: Time) -> sqlx::Result<Alert> {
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
