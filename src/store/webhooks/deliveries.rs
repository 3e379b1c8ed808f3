//! The queue of deliveries. A server leases a webhook to send its oldest, so they arrive in order.

use std::collections::HashMap;

use futures_util::FutureExt;
use sqlx::Row as _;

use super::WebhookStore;
use super::record::{Webhook, events_in, webhook_of};
use crate::store::database::{Connection, Result, WriteScope, named, padded, sql, with_list};
use crate::store::records::{Alert, News, PlayerKey};
use crate::time::Time;

/// For one webhook. Further alerts are dropped, so that no one can fill the disk with them.
const MOST_PENDING: i64 = 1000;
/// Anyone can cause an invitation, so those must not crowd out the alerts of turns.
const MOST_PENDING_FOR_AN_INVITATION: i64 = 50;

/// One server's sole right to send to a webhook, until it expires.
#[derive(Clone, Copy)]
pub(crate) struct Lease {
    pub player: PlayerKey,
    pub now: Time,
    pub until: Time,
    /// Deliveries from before this are dropped.
    pub oldest: Time,
}

pub(crate) struct Delivery {
    /// The same at each try.
    pub id: String,
    /// An error if it is damaged.
    pub alert: serde_json::Result<Alert>,
    pub webhook: Webhook,
}

pub(crate) struct Finished {
    pub lease: Lease,
    pub delivery: String,
    /// False if it was dropped instead.
    pub was_sent: bool,
    pub now: Time,
}

pub(crate) struct FailedTry {
    pub lease: Lease,
    pub error: String,
    /// `None` switches the webhook off.
    pub retry_at: Option<Time>,
}

impl WebhookStore {
    /// The players whose webhooks have a delivery to try now, the longest idle first.
    pub async fn due(&self, now: Time, limit: u32) -> Result<Vec<PlayerKey>> {
        let query = sql::query_scalar(
            "SELECT player_id FROM webhooks
             WHERE player_id IN (SELECT player_id FROM deliveries) AND enabled = 1 AND next_try_at <= $1
             ORDER BY next_try_at LIMIT $2",
        );
        let due =
            query.bind(now.micros()).bind(i64::from(limit)).fetch_all(&self.0.reads()).await?;
        Ok(due.into_iter().map(PlayerKey).collect())
    }

    /// The webhook's oldest delivery. `None` if it has none, or is leased or backing off.
    pub async fn lease(&self, lease: Lease) -> Result<Option<Delivery>> {
        self.0
            .writer
            .write_with(WriteScope::within(lease.player), lease, |db, &lease| {
                take_lease(db, lease).boxed()
            })
            .await
    }

    /// Removes the delivery, and ends the lease.
    pub async fn finish(&self, finished: Finished) -> Result<()> {
        let scope = WriteScope::within(finished.lease.player);
        self.0.writer.write_with(scope, finished, |db, finished| finish(db, finished).boxed()).await
    }

    /// It changes nothing if the lease has been lost.
    pub async fn note_failure(&self, failure: FailedTry) -> Result<()> {
        self.0
            .writer
            .write_with(WriteScope::within(failure.lease.player), failure, |db, failure| {
                note_failure(db, failure).boxed()
            })
            .await
    }
}

/// Part of the commit that causes the alerts. It keeps those that their players' webhooks want.
pub(in crate::store) async fn enqueue(db: &mut Connection, alerts: &[&Alert]) -> sqlx::Result<()> {
    if alerts.is_empty() {
        return Ok(());
    }
    let sql = "SELECT player_id, events FROM webhooks WHERE enabled = 1 AND player_id IN {values}";
    let players = padded(alerts).map(|alert| alert.map(|alert| alert.to.0));
    let mut wanted = HashMap::new();
    for row in with_list(db, sql, players).fetch_all(&mut *db).await? {
        let events = events_in(&row.try_get::<String, _>("events")?);
        wanted.insert(PlayerKey(row.try_get("player_id")?), events);
    }
    for alert in alerts {
        if wanted.get(&alert.to).is_some_and(|events| events.contains(&alert.news.event())) {
            insert(db, alert).await?;
        }
    }
    Ok(())
}

async fn insert(db: &mut Connection, alert: &Alert) -> sqlx::Result<()> {
    let query = named!(
        query,
        "INSERT INTO deliveries (public_id, player_id, created_at, alert)
         SELECT $id, $player, $at, $alert WHERE (SELECT COUNT(*) FROM deliveries WHERE player_id = $player) < $most",
        id = hex::encode(rand::random::<[u8; 16]>()),
        player = alert.to.0,
        at = alert.at.micros(),
        alert = serde_json::to_string(alert).map_err(|cause| sqlx::Error::Encode(cause.into()))?,
        most = if matches!(alert.news, News::Invited { .. }) { MOST_PENDING_FOR_AN_INVITATION } else { MOST_PENDING },
    );
    query.execute(db).await.map(drop)
}

pub(super) async fn drop_unless_enabled(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sql::query(
        "DELETE FROM deliveries
         WHERE player_id = $1 AND NOT EXISTS (SELECT 1 FROM webhooks w WHERE w.player_id = $1 AND enabled = 1)",
    );
    query.bind(player.0).execute(db).await.map(drop)
}

async fn take_lease(db: &mut Connection, lease: Lease) -> sqlx::Result<Option<Delivery>> {
    let Lease { player, now, until, oldest } = lease;
    let expire = sql::query("DELETE FROM deliveries WHERE player_id = $1 AND created_at < $2");
    expire.bind(player.0).bind(oldest.micros()).execute(&mut *db).await?;
    let first = sql::query_as(
        "SELECT public_id, alert FROM deliveries WHERE player_id = $1 ORDER BY id LIMIT 1",
    );
    let first: Option<(String, String)> = first.bind(player.0).fetch_optional(&mut *db).await?;
    let Some((id, alert)) = first else { return Ok(None) };
    let take = sql::query(
        "UPDATE webhooks SET next_try_at = $3 WHERE player_id = $1 AND enabled = 1 AND next_try_at <= $2",
    );
    let taken =
        take.bind(player.0).bind(now.micros()).bind(until.micros()).execute(&mut *db).await?;
    if taken.rows_affected() == 0 {
        return Ok(None);
    }
    let webhook = webhook_of(db, player).await?;
    Ok(webhook.map(|webhook| Delivery { id, alert: serde_json::from_str(&alert), webhook }))
}

async fn finish(db: &mut Connection, finished: &Finished) -> sqlx::Result<()> {
    let Finished { lease, delivery, was_sent, now } = finished;
    let delete = sql::query("DELETE FROM deliveries WHERE player_id = $1 AND public_id = $2");
    delete.bind(lease.player.0).bind(delivery).execute(&mut *db).await?;
    let release = sql::query(if *was_sent {
        "UPDATE webhooks SET next_try_at = $3, last_delivered_at = $3, failures = 0, last_error = NULL
         WHERE player_id = $1 AND next_try_at = $2"
    } else {
        "UPDATE webhooks SET next_try_at = $3 WHERE player_id = $1 AND next_try_at = $2"
    });
    release
        .bind(lease.player.0)
        .bind(lease.until.micros())
        .bind(now.micros())
        .execute(db)
        .await
        .map(drop)
}

async fn note_failure(db: &mut Connection, failure: &FailedTry) -> sqlx::Result<()> {
    let FailedTry { lease, error, retry_at } = failure;
    let query = named!(
        query,
        "UPDATE webhooks SET failures = failures + 1, last_error = $error, enabled = $enabled, next_try_at = $retry_at
         WHERE player_id = $player AND next_try_at = $leased_until",
        error = error,
        enabled = i64::from(retry_at.is_some()),
        retry_at = retry_at.map_or(0, Time::micros),
        player = lease.player.0,
        leased_until = lease.until.micros(),
    );
    query.execute(&mut *db).await?;
    drop_unless_enabled(db, lease.player).await
}
