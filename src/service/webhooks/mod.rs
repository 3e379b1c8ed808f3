//! Each player's webhook, which is told of their turns, invitations, offers and results.

mod dispatch;
mod line;
mod message;
mod policy;
mod sender;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use self::message::Message;
pub(crate) use self::policy::WebhookPolicy;
pub(crate) use self::sender::{Failure, Sender, shown_secret};
use super::games::Modes;
use super::ids::new_id;
use super::{Caller, Callers, Error, Result};
use crate::keyed_locks::KeyedLocks;
use crate::store::Store;
use crate::store::games::GameStore;
use crate::store::invitations::InvitationStore;
use crate::store::records::PlayerKey;
pub(crate) use crate::store::records::WebhookEvent;
pub(crate) use crate::store::webhooks::Webhook;
use crate::store::webhooks::{NewWebhook, WebhookStore};
use crate::time::Clock;

pub(crate) struct Webhooks {
    store: WebhookStore,
    games: GameStore,
    invitations: InvitationStore,
    clock: Clock,
    callers: Arc<Callers>,
    modes: Modes,
    /// A player's tests go one at a time, so that they cannot flood another site.
    tests: KeyedLocks<PlayerKey>,
}

impl Webhooks {
    pub(super) fn new(store: &Store, callers: Arc<Callers>, modes: Modes) -> Self {
        let Store { webhooks: store, games, invitations, clock, .. } = store.clone();
        Self { store, games, invitations, clock, callers, modes, tests: KeyedLocks::new() }
    }

    /// Sets the caller's webhook, and switches it on. Only a new URL gets a new secret.
    pub async fn set(
        &self,
        policy: WebhookPolicy,
        caller: &Caller,
        url: &str,
        events: BTreeSet<WebhookEvent>,
    ) -> Result<Webhook> {
        require_webhooks(policy)?;
        let url =
            policy.allow(url).map_err(|fault| Error::invalid("url", format!("`url` {fault}.")))?;
        let new =
            NewWebhook { token: caller.token, url: url.into(), events, secret: rand::random() };
        match self.store.set(new).await? {
            Some(webhook) => Ok(webhook),
            None => Err(self.callers.refusal_of(caller).await),
        }
    }

    pub async fn own(&self, caller: &Caller) -> Result<Option<Webhook>> {
        Ok(self.store.webhook_of(caller.player.key).await?)
    }

    /// Its waiting deliveries go with it.
    pub async fn delete(&self, caller: &Caller) -> Result<()> {
        Ok(self.store.delete(caller.player.key).await?)
    }

    /// Sends a message now, once, and stores nothing. Returns it, and why it failed if it did.
    pub async fn test(
        &self,
        sender: &Sender,
        caller: &Caller,
    ) -> Result<(Message, Option<Failure>)> {
        require_webhooks(sender.policy)?;
        if self.tests.contenders(&caller.player.key) > 0 {
            return Err(Error::WebhookTestUnderWay);
        }
        let _lock = self.tests.lock(caller.player.key).await;
        let (webhook, now) = (self.own(caller).await?.ok_or(Error::NoWebhook)?, self.clock.now());
        let message = Message::test(caller.player.clone(), now);
        let body = serde_json::to_string(&message).map_err(Error::internal)?;
        Ok((message, sender.send(&webhook, &new_id().simple().to_string(), body, now).await.err()))
    }
}

fn require_webhooks(policy: WebhookPolicy) -> Result<()> {
    if policy == WebhookPolicy::Off { Err(Error::WebhooksOff) } else { Ok(()) }
}
