//! The server's own state.

use actix_web::http::Method;
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::http::api::{Declaration, Json, Reply, Section};
use crate::http::context::Context;
use crate::http::middleware::SameOriginOnly;
use crate::http::problem::Problem;
use crate::service::{accounts, webhooks};

/// The server can take actions.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// What a front end needs to know of this server.
#[derive(Serialize, ToSchema)]
struct ServerInfo {
    /// Tablero's, such as `0.2.0`.
    version: &'static str,
    sign_ups: SignUps,
    webhooks: WebhookPolicy,
}

/// Whether a webhook may point only to HTTPS at a public address, anywhere, or nowhere.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum WebhookPolicy {
    Public,
    Any,
    Off,
}

/// Whether anyone may sign up, only someone with an invitation, or no one.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SignUps {
    Open,
    Invite,
    Closed,
}

struct Prometheus(String);

impl Reply for Prometheus {
    fn declare(endpoint: &mut Declaration<'_>) {
        endpoint.content("application/openmetrics-text", &json!({"type": "string"}));
    }

    fn respond(
        self,
        _: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response.extensions_mut().insert(SameOriginOnly);
        Ok(response
            .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
            .body(self.0))
    }
}

pub(super) fn declare(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/server", "get_server", "Who may sign up?")
        .to(about, "That, and the version");
    api.endpoint(Method::GET, "/health", "get_health", "Can the server take actions?")
        .to(health, "It can");
    api.endpoint(Method::GET, "/metrics", "get_metrics", "Counters for Prometheus")
        .to(metrics, "The OpenMetrics text format");
}

async fn about(context: Data<Context>) -> Result<Json<ServerInfo>, Problem> {
    let sign_ups = match context.sign_ups {
        accounts::SignUps::Open => SignUps::Open,
        accounts::SignUps::Invite => SignUps::Invite,
        accounts::SignUps::Closed => SignUps::Closed,
    };
    let webhooks = match context.webhook_sender.policy {
        webhooks::WebhookPolicy::Public => WebhookPolicy::Public,
        webhooks::WebhookPolicy::Any => WebhookPolicy::Any,
        webhooks::WebhookPolicy::Off => WebhookPolicy::Off,
    };
    Ok(Json(ServerInfo { version: env!("CARGO_PKG_VERSION"), sign_ups, webhooks }))
}

async fn health(context: Data<Context>) -> Result<Json<Health>, Problem> {
    context.service.administration.check_health().await?;
    Ok(Json(Health { status: "ok" }))
}

async fn metrics(context: Data<Context>) -> Result<Prometheus, Problem> {
    let activity = context.service.administration.activity().await;
    context
        .metrics
        .render(&activity, context.service.clock.now())
        .map(Prometheus)
        .map_err(Problem::internal)
}
