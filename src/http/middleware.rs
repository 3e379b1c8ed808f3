//! What every request passes through.

use std::time::{Duration, Instant, SystemTime};

use actix_cors::Cors;
use actix_web::body::MessageBody;
use actix_web::dev::{RequestHead, ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue, HttpDate, TryIntoHeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{HttpMessage, ResponseError};
use tokio::time::timeout;
use uuid::Uuid;

use super::api::Api;
use super::client::Client;
use super::context::Context;
use super::headers::{IDEMPOTENT_REPLAYED, bearer_token};
use super::problem::{Code, PROBLEM_JSON, Problem};
use super::unsent::within_budget;

const LONGEST_LOOK_UP: Duration = Duration::from_secs(3);
const PREFLIGHT_SECONDS: usize = 24 * 60 * 60;

pub(super) fn cors(origins: &[String]) -> Cors {
    let exposed = [
        header::ALLOW,
        header::CONTENT_DISPOSITION,
        header::ETAG,
        header::LOCATION,
        header::RETRY_AFTER,
        header::WWW_AUTHENTICATE,
        IDEMPOTENT_REPLAYED,
    ];
    let cors = Cors::default().allow_any_method().allow_any_header();
    let cors = cors.expose_headers(exposed).max_age(PREFLIGHT_SECONDS);
    if origins.is_empty() {
        return cors.allow_any_origin().send_wildcard();
    }
    // A browser sends some requests with no preflight, so these must be refused, not just hidden.
    let cors = cors.block_on_origin_mismatch(true).allowed_origin_fn(is_own_page);
    origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
}

/// Marks a response that no page of another origin may read, whichever may call the API.
pub(super) struct SameOriginOnly;

fn withhold_from_other_origins(response: &mut ServiceResponse) {
    if response.response().extensions().contains::<SameOriginOnly>() {
        response.headers_mut().remove(header::ACCESS_CONTROL_ALLOW_ORIGIN);
    }
}

/// The server's own pages send an `Origin` too.
fn is_own_page(origin: &HeaderValue, request: &RequestHead) -> bool {
    let sent = |name: &str| request.headers().get(name).and_then(|value| value.to_str().ok());
    let host = origin.to_str().ok().and_then(|origin| Some(origin.split_once("://")?.1));
    match sent("sec-fetch-site") {
        Some(site) => site == "same-origin",
        None => host.is_some() && host == sent("host"),
    }
}

/// Turns the errors of the framework and its middleware into problem documents too.
fn with_errors_explained(response: ServiceResponse) -> ServiceResponse {
    let status = response.status();
    let is_explained =
        || response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == PROBLEM_JSON);
    if status.as_u16() < 400 || is_explained() {
        return response;
    }
    let cause = response.response().error().map_or_else(|| status.to_string(), ToString::to_string);
    let problem = if status.is_server_error() {
        Problem::internal(cause)
    } else {
        Problem::new(Code::INVALID_REQUEST, format!("{cause}."))
    };
    response.into_response(problem.error_response())
}

/// Whose token a request came with.
struct CallerId(Uuid);

/// Charges a request and its answer to its token's player or, without a good token, to its address.
pub(super) async fn limit_rate(
    context: Data<Context>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let player = match bearer_token(request.request()) {
        Some(token) => timeout(LONGEST_LOOK_UP, context.service.callers.identify(token))
            .await
            .ok()
            .and_then(Result::ok),
        None => None,
    };
    if let Some(id) = player {
        request.extensions_mut().insert(CallerId(id));
    }
    let address = || Client::Address(context.limits.address_of(request.request()));
    let client = player.map_or_else(address, Client::Player);
    if let Err(problem) = context.limits.requests.spend(&client) {
        return Ok(request.into_response(problem.error_response()));
    }
    let response = next.call(request).await?.map_into_boxed_body();
    Ok(within_budget(response, &context.limits.unsent_answers, client))
}

/// The outermost layer. Its steps are plain functions, since each layer costs a request two allocations.
pub(super) async fn finish(
    api: Data<Api>,
    context: Data<Context>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let started = Instant::now();
    let mut response = next.call(request).await?.map_into_boxed_body();
    withhold_from_other_origins(&mut response);
    let mut response = with_errors_explained(response);
    response.headers_mut().insert(header::DATE, date(&context)?);
    observe(&api, &context, &response, started.elapsed());
    Ok(response)
}

/// Clients count down to a deadline by `Date`, so it comes from the clock that judges deadlines.
fn date(context: &Context) -> actix_web::Result<HeaderValue> {
    let since_1970 = Duration::from_micros(context.service.clock.now().micros().unsigned_abs());
    Ok(HttpDate::from(SystemTime::UNIX_EPOCH + since_1970).try_into_value()?)
}

/// Counts a request, and logs its path and its caller's id alone: all else may hold names or secrets.
fn observe(api: &Api, context: &Context, response: &ServiceResponse, duration: Duration) {
    let (request, status) = (response.request(), response.status().as_u16());
    let route = api.pattern_of(request).or_else(|| request.match_pattern());
    context.metrics.count(route, status, duration);
    let caller = request.extensions().get().map(|&CallerId(id)| tracing::field::display(id));
    tracing::info!(method = %request.method(), path = request.path(), status, micros = duration.as_micros(), caller);
}
