//! A player's webhook.

mod message;
mod views;

use actix_web::http::Method;
use actix_web::web::Data;
use serde::Deserialize;
use strum::VariantArray;
use utoipa::ToSchema;

pub(super) use self::views::Webhook;
use self::views::{WebhookEvent, WebhookTest};
use crate::engine::Example;
use crate::http::api::{Body, Json, MayManage, MayRead, NoContent, Section};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::service::{Error, webhooks};

const PATH: &str = "/v1/me/webhook";
const EXAMPLES: &[Example] = &[
    Example::new("all", "Every event", r#"{"url":"https://chat.example.org/hook"}"#),
    Example::new(
        "turns",
        "Only turns",
        r#"{"url":"https://chat.example.org/hook","events":["your_turn","deadline_near"]}"#,
    ),
];

pub(super) fn declare(api: &mut Section<'_>) {
    api.endpoint(Method::PUT, PATH, "set_webhook", "Set my webhook")
        .description("A Discord or Slack URL works as it is. Each event posts a `WebhookMessage`, signed as Standard Webhooks describes.")
        .examples(EXAMPLES)
        .errors([Code::WEBHOOKS_OFF])
        .to(set, "The webhook, switched on");
    api.endpoint(Method::GET, PATH, "get_webhook", "My webhook")
        .errors([Code::NOT_FOUND])
        .to(read, "The webhook, and how its deliveries have gone");
    api.endpoint(Method::DELETE, PATH, "delete_webhook", "Delete my webhook")
        .to(delete, "You have none");
    api.endpoint(Method::POST, &format!("{PATH}/test"), "test_webhook", "Test my webhook")
        .errors([Code::NOT_FOUND, Code::WEBHOOKS_OFF])
        .to(test, "How one message fared, which was sent just now");
}

/// Where to send alerts, and which.
#[derive(Deserialize, ToSchema)]
struct WebhookRequest {
    /// HTTPS at a public address, unless the server's `webhooks` is `any`.
    #[schema(max_length = 2000)]
    url: String,
    /// All of them unless set.
    #[schema(min_items = 1, max_items = 5)]
    events: Option<Vec<WebhookEvent>>,
}

async fn set(
    context: Data<Context>,
    MayManage(caller): MayManage,
    Body(WebhookRequest { url, events }): Body<WebhookRequest>,
) -> Result<Json<Webhook>, Problem> {
    let events = match events {
        Some(events) => events.into_iter().map(Into::into).collect(),
        None => webhooks::WebhookEvent::VARIANTS.iter().copied().collect(),
    };
    let policy = context.webhook_sender.policy;
    let webhook = context.service.webhooks.set(policy, &caller, &url, events).await?;
    Ok(Json(Webhook::new(webhook, caller.scope)))
}

async fn read(context: Data<Context>, MayRead(caller): MayRead) -> Result<Json<Webhook>, Problem> {
    let webhook = context.service.webhooks.own(&caller).await?.ok_or(Error::NoWebhook)?;
    Ok(Json(Webhook::new(webhook, caller.scope)))
}

async fn delete(
    context: Data<Context>,
    MayManage(caller): MayManage,
) -> Result<NoContent, Problem> {
    context.service.webhooks.delete(&caller).await?;
    Ok(NoContent)
}

async fn test(
    context: Data<Context>,
    MayManage(caller): MayManage,
) -> Result<Json<WebhookTest>, Problem> {
    let (message, failure) =
        context.service.webhooks.test(&context.webhook_sender, &caller).await?;
    let error = failure.map(|failure| failure.to_string());
    Ok(Json(WebhookTest { delivered: error.is_none(), error, message }))
}
