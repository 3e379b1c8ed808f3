//! One request, from which a handler takes what it needs in the order that errors must come in.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use actix_web::http::header::{self, HeaderName};
use actix_web::{HttpMessage, HttpRequest, web};
use serde::de::{DeserializeOwned, IgnoredAny};
use uuid::Uuid;

use super::Context;
use super::input::{self, Shape};
use super::problem::{Code, Problem};
use crate::service::{Caller, Service};

pub(super) const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
pub(super) const IDEMPOTENT_REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");
pub(super) const LONGEST_KEY: usize = 255;
const LARGEST_BODY: usize = 16 * 1024;
const SLOWEST_BODY: Duration = Duration::from_secs(10);

/// What an endpoint accepts.
#[derive(Debug, Default)]
pub(super) struct Inputs {
    pub query: Option<Shape>,
    pub body: Option<Shape>,
}

pub(super) struct Call {
    pub service: Arc<Service>,
    pub context: web::Data<Context>,
    request: HttpRequest,
    payload: Option<web::Payload>,
    inputs: Arc<Inputs>,
}

impl Call {
    /// Refuses a query that the handler would never look at.
    pub fn new(
        context: web::Data<Context>,
        inputs: Arc<Inputs>,
        request: HttpRequest,
        payload: web::Payload,
    ) -> Result<Self, Problem> {
        let call = Self {
            service: Arc::clone(&context.service),
            context,
            request,
            payload: Some(payload),
            inputs,
        };
        if call.inputs.query.is_none() && !call.request.query_string().is_empty() {
            call.query::<IgnoredAny>()?;
        }
        Ok(call)
    }

    pub async fn caller(&self) -> Result<Caller, Problem> {
        Ok(self.service.authenticate(self.token()?).await?)
    }

    pub fn token(&self) -> Result<&str, Problem> {
        let detail =
            "Send the header `Authorization: Bearer TOKEN`. POST /v1/players gives you a token.";
        bearer_token(&self.request).ok_or_else(|| Problem::new(Code::UNAUTHORIZED, detail))
    }

    pub fn address(&self) -> IpAddr {
        self.context.limits.address_of(&self.request)
    }

    /// The path's `{id}`. What is no UUID becomes the nil one, which names nothing.
    pub fn id(&self) -> Uuid {
        self.path("id").trim().parse().unwrap_or_default()
    }

    pub fn path(&self, parameter: &str) -> &str {
        self.request.match_info().get(parameter).unwrap_or_default()
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        input::read_query(self.request.query_string(), self.inputs.query.as_ref())
    }

    pub async fn body<T: DeserializeOwned>(&mut self) -> Result<T, Problem> {
        let payload =
            self.payload.take().ok_or_else(|| Problem::internal("a body was read twice"))?;
        let arrival = tokio::time::timeout(SLOWEST_BODY, payload.to_bytes_limited(LARGEST_BODY));
        let (code, detail) = match arrival.await {
            Ok(Ok(Ok(bytes))) => return input::read_body(&bytes, self.inputs.body.as_ref()),
            Ok(Ok(Err(_))) => (Code::MALFORMED_JSON, "The body was cut short.".to_owned()),
            Ok(Err(_)) => {
                (Code::BODY_TOO_LARGE, format!("A body has at most {LARGEST_BODY} bytes."))
            }
            Err(_) => {
                (Code::REQUEST_TIMEOUT, format!("A body must arrive within {SLOWEST_BODY:?}."))
            }
        };
        Err(Problem::new(code, detail))
    }

    /// Refuses any field, so that no change is made in ignorance of what was asked for.
    pub async fn no_body(&mut self) -> Result<(), Problem> {
        self.body::<IgnoredAny>().await.map(drop)
    }

    /// Whether `Accept` lists plain text, and not JSON beside it.
    pub fn wants_text(&self) -> bool {
        let header::Accept(listed) =
            self.request.get_header().unwrap_or(header::Accept(Vec::new()));
        let lists = |wanted: &str| {
            listed.iter().any(|kind| {
                kind.item.essence_str() == wanted && kind.quality > header::Quality::ZERO
            })
        };
        lists("text/plain") && !lists("application/json")
    }

    /// The `Idempotency-Key`, without the quotes that it may come in.
    pub fn idempotency_key(&self) -> Result<Option<String>, Problem> {
        let mut values = self.request.headers().get_all(IDEMPOTENCY_KEY);
        let Some(value) = values.next() else { return Ok(None) };
        let key = str::from_utf8(value.as_bytes()).map(unquote).unwrap_or_default();
        if values.next().is_some() || !(1..=LONGEST_KEY).contains(&key.chars().count()) {
            let detail = format!("Send one {IDEMPOTENCY_KEY} of 1 to {LONGEST_KEY} characters.");
            return Err(Problem::invalid(IDEMPOTENCY_KEY, detail));
        }
        Ok(Some(key))
    }
}

pub(super) fn bearer_token(request: &HttpRequest) -> Option<&str> {
    let (scheme, token) =
        request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.trim().split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

fn unquote(text: &str) -> String {
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.replace(r#"\""#, "\"").replace(r"\\", r"\"),
        None => text.to_owned(),
    }
}
