//! The server's own state.

use actix_web::http::{Method, StatusCode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::api::Api;
use crate::http::call::Call;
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
}

async fn health(call: Call) -> Reply {
    call.service.check_health().await?;
    reply::ok(&Health { status: "ok" })
}
