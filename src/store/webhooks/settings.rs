//! Setting a webhook, deleting it, and switching it off.

use std::collections::BTreeSet;

use futures_util::FutureExt;

use super::record::{Webhook, webhook_of};
use super::{WebhookStore, deliveries};
use crate::store::database::{Connection, Result, named, sql};
use crate::store::records::{PlayerKey, TokenHash, WebhookEvent};
use crate::store::token_check::active_player;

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
pub(in crate::store) async fn switch_off_for_new_password(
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
