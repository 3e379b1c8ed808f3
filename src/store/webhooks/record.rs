//! A webhook's row.

use std::collections::BTreeSet;

use sqlx::any::AnyRow;
use sqlx::{Executor, FromRow, Row as _};

use crate::store::database::{Db, sql};
use crate::store::records::columns::{flag, optional_time};
use crate::store::records::{PlayerKey, WebhookEvent};
use crate::time::Time;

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

pub(super) async fn webhook_of(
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

/// An event that only a newer server knows is left out.
pub(super) fn events_in(stored: &str) -> BTreeSet<WebhookEvent> {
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
