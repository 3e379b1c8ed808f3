//! A webhook as its owner sees it.

use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;

use super::message::WebhookMessage;
use crate::service::TokenScope;
use crate::service::webhooks::{self, Message, shown_secret};
use crate::time::Time;

/// Your webhook.
#[derive(Serialize, ToSchema)]
pub(in crate::http::routes) struct Webhook {
    /// Only its origin, unless the token is a full one, since the rest may let anyone post there.
    url: String,
    events: Vec<WebhookEvent>,
    /// Checks a message's signature. Null unless the token is a full one.
    #[schema(required)]
    secret: Option<String>,
    /// False once it has kept failing, or the password has changed. Setting it again switches it on.
    enabled: bool,
    /// Null while it is enabled.
    #[schema(required)]
    disabled_reason: Option<String>,
    /// How many tries in a row have failed.
    failures: i64,
    /// Why the last of those did.
    #[schema(required)]
    last_error: Option<String>,
    #[schema(required)]
    last_delivered_at: Option<Time>,
    /// How many deliveries wait.
    pending: i64,
}

/// `your_turn` and `deadline_near` are only for turns of ten minutes or more.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum WebhookEvent {
    YourTurn,
    DeadlineNear,
    Invited,
    Offered,
    GameOver,
}

/// How a test went.
#[derive(Serialize, ToSchema)]
pub(super) struct WebhookTest {
    /// Whether it was answered with a 2xx.
    pub delivered: bool,
    #[schema(required)]
    pub error: Option<String>,
    #[schema(value_type = WebhookMessage)]
    pub message: Message,
}

impl Webhook {
    pub fn new(webhook: webhooks::Webhook, scope: TokenScope) -> Self {
        let webhooks::Webhook { url, events, secret, is_enabled, failures, last_error, .. } =
            webhook;
        let (url, secret) = if scope == TokenScope::Full {
            (url, Some(shown_secret(&secret)))
        } else {
            (
                Url::parse(&url).map(|url| url.origin().ascii_serialization()).unwrap_or_default(),
                None,
            )
        };
        let disabled_reason = last_error
            .as_ref()
            .filter(|_| !is_enabled)
            .map(|error| format!("{error} So it was switched off. Set it again to switch it on."));
        Self {
            url,
            events: events.into_iter().map(Into::into).collect(),
            secret,
            enabled: is_enabled,
            disabled_reason,
            failures,
            last_error,
            last_delivered_at: webhook.last_delivered_at,
            pending: webhook.pending,
        }
    }
}

impl From<WebhookEvent> for webhooks::WebhookEvent {
    fn from(event: WebhookEvent) -> Self {
        match event {
            WebhookEvent::YourTurn => Self::YourTurn,
            WebhookEvent::DeadlineNear => Self::DeadlineNear,
            WebhookEvent::Invited => Self::Invited,
            WebhookEvent::Offered => Self::Offered,
            WebhookEvent::GameOver => Self::GameOver,
        }
    }
}

impl From<webhooks::WebhookEvent> for WebhookEvent {
    fn from(event: webhooks::WebhookEvent) -> Self {
        match event {
            webhooks::WebhookEvent::YourTurn => Self::YourTurn,
            webhooks::WebhookEvent::DeadlineNear => Self::DeadlineNear,
            webhooks::WebhookEvent::Invited => Self::Invited,
            webhooks::WebhookEvent::Offered => Self::Offered,
            webhooks::WebhookEvent::GameOver => Self::GameOver,
        }
    }
}
