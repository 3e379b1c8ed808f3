//! Players' webhooks, and the deliveries that wait for them.

mod deliveries;
mod warnings;

use std::collections::BTreeSet;
use std::sync::Arc;

use futures_util::FutureExt;
use sqlx::any::AnyRow;
use sqlx::{Executor, FromRow, Row as _};

pub(super) use self::deliveries::enqueue;
pub(crate) use self::deliveries::{Delivery, FailedTry, Finished, Lease};
use super::database::{Connection, Database, Db, Result, named, sql};
use super::records::columns::{flag, optional_time};
use super::records::{PlayerKey, TokenHash, WebhookEvent};
use super::token_check::active_player;
use crate::time::Time;

#[derive(Clone)]
pub(crate) struct WebhookStore(pub(super) Arc<Database>);

pub(crate) struct Webhook {
    pub url: String,
    pub events: BTreeSet<WebhookEvent>,
    pub secret: Vec<u8>,
    pub is_enabled: bool,
    /// In a row.
    pub failures: i64,
    pub last_error: Option<String>,
    pub last_delivered_at: Option<Time>,
    /// How many deliveries wait.
    pub pending: i64,
}

pub(crate) struct NewWebhook {
    /// The token that asked for it, which must not have been revoked.
    pub token: TokenHash,
    pub url: String,
    pub events: BTreeSet<WebhookEvent>,
    /// It replaces the old one only if the URL changes.
    pub secret: [u8; 32],
}

impl WebhookStore {
    pub async fn webhook_of(&self, player: PlayerKey) -> Result<Option<Webhook>> {
        Ok(webhook_of(&self.0.reads(), player).await?)
    }

    /// Sets the webhook, and switches it on. `None` if the token is refused.
    pub async fn set(&self, webhook: NewWebhook) -> Result<Option<Webhook>> {
        self.0.writer.write(webhook, |db, webhook| upsert(db, webhook).boxed()).await
    }

    pub async fn delete(&self, player: PlayerKey) -> Result<()> {
        let deleted = self.0.writer.write(player, |db, &player| {
            Box::pin(async move {
                let query = sql::query("DELETE FROM webhooks WHERE player_id = $1");
                query.bind(player.0).execute(&mut *db).await?;
                deliveries::drop_unless_enabled(db, player).await
            })
        });
        deleted.await
    }
}

async fn webhook_of(
    db: impl Executor<'_, Database = Db>,
    player: PlayerKey,
) -> sqlx::Result<Option<Webhook>> {
    let query = sql::query_as(
        "SELECT url, events, secret, enabled, failures, last_error, last_delivered_at,
             (SELECT COUNT(*) FROM deliveries d WHERE d.player_id = w.player_id) AS pending
         FROM webhooks w WHERE player_id = $1",
    );
    query.bind(player.0).fetch_optional(db).await
}

async fn upsert(db: &mut Connection, new: &NewWebhook) -> sqlx::Result<Option<Webhook>> {
    let Some(player) = active_player(db, &new.token).await? else { return Ok(None) };
    // A turn may have added one just as an earlier webhook was deleted or switched off.
    deliveries::drop_unless_enabled(db, player.key).await?;
    let events: Vec<&str> = new.events.iter().map(Into::into).collect();
    let query = named!(
        query,
        "INSERT INTO webhooks (player_id, url, events, secret) VALUES ($player, $url, $events, $secret)
         ON CONFLICT (player_id) DO UPDATE SET url = excluded.url, events = excluded.events,
             secret = CASE WHEN webhooks.url = excluded.url THEN webhooks.secret ELSE excluded.secret END,
             next_try_at = CASE WHEN webhooks.url = excluded.url AND webhooks.failures = 0
                 THEN webhooks.next_try_at ELSE 0 END,
             enabled = 1, failures = 0, last_error = NULL",
        player = player.key.0,
        url = &new.url,
        events = events.join(" "),
        secret = &new.secret[..],
    );
    query.execute(&mut *db).await?;
    webhook_of(db, player.key).await
}

/// Part of a change of password, since whoever had a stolen token may have set the webhook.
pub(super) async fn switch_off_for_new_password(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sql::query(
        "UPDATE webhooks SET enabled = 0, failures = 0, next_try_at = 0, last_error = 'The password was changed.'
         WHERE player_id = $1",
    );
    query.bind(player.0).execute(&mut *db).await?;
    deliveries::drop_unless_enabled(db, player).await
}

/// An event that only a newer server knows is left out.
fn events_in(stored: &str) -> BTreeSet<WebhookEvent> {
    stored.split(' ').filter_map(|event| event.parse().ok()).collect()
}

impl FromRow<'_, AnyRow> for Webhook {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            url: row.try_get("url")?,
            events: events_in(&row.try_get::<String, _>("events")?),
            secret: row.try_get("secret")?,
            is_enabled: flag(row, "enabled")?,
            failures: row.try_get("failures")?,
            last_error: row.try_get("last_error")?,
            last_delivered_at: optional_time(row, "last_delivered_at")?,
            pending: row.try_get("pending")?,
        })
    }
}
