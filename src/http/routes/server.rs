//! The server's own state.

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::http::api::Api;
use crate::http::call::Call;
use crate::http::problem::Problem;
use crate::http::reply::{self, Reply};

/// The server can take actions.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

pub(super) fn declare(api: &mut Api) {
    api.endpoint(Method::GET, "/health", "get_health", "Can the server take actions?")
        .returns::<Health>(StatusCode::OK, "It can")
        .to(health);
    api.endpoint(Method::GET, "/metrics", "get_metrics", "Counters for Prometheus")
        .returns_empty(StatusCode::OK, "Prometheus' text format")
        .content("text/plain", &json!({"type": "string"}))
        .to(async |call| metrics(&call));
}

fn metrics(call: &Call) -> Reply {
    let text = call.context.metrics.render(&call.service.activity()).map_err(Problem::internal)?;
    Ok(HttpResponse::Ok().content_type("text/plain; version=0.0.4; charset=utf-8").body(text))
}

async fn health(call: Call) -> Reply {
    call.service.check_health().await?;
    reply::ok(&Health { status: "ok" })
}
