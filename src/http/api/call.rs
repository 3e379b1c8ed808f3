//! One request, on its way to a handler's arguments.

use std::time::Duration;

use actix_web::http::header::{self, ContentLength};
use actix_web::{HttpMessage, HttpRequest, web};
use futures_util::future::LocalBoxFuture;
use futures_util::{FutureExt, StreamExt};
use tokio::time::timeout;

use crate::engine::Figures;
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};

const SLOWEST_BODY: Duration = Duration::from_secs(10);

pub(crate) struct Call {
    pub context: web::Data<Context>,
    pub request: HttpRequest,
    /// Those in the path, by name.
    parameters: Vec<(String, String)>,
    payload: Option<web::Payload>,
}

impl Call {
    pub(super) fn new(
        context: web::Data<Context>,
        request: HttpRequest,
        parameters: Vec<(String, String)>,
        payload: web::Payload,
    ) -> Self {
        Self { context, request, parameters, payload: Some(payload) }
    }

    pub(super) fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(own, _)| own == name).map(|(_, text)| text.as_str())
    }

    /// Boxed, so that it is compiled once and not into every endpoint.
    pub(super) fn body(&mut self, most: usize) -> LocalBoxFuture<'_, Result<web::Bytes, Problem>> {
        self.body_with_room(most, |_| true).boxed_local()
    }

    /// `has_room` is asked before the body grows to each new length.
    pub(super) async fn body_with_room(
        &mut self,
        most: usize,
        mut has_room: impl FnMut(usize) -> bool,
    ) -> Result<web::Bytes, Problem> {
        let too_large = || {
            Problem::new(Code::BODY_TOO_LARGE, format!("A body has at most {most} bytes here."))
                .with(Figures::limit(most))
        };
        if self.request.get_header().is_some_and(|ContentLength(length)| length > most) {
            return Err(too_large());
        }
        let mut payload =
            self.payload.take().ok_or_else(|| Problem::internal("a body was read twice"))?;
        let arrival = timeout(SLOWEST_BODY, async {
            let mut body = web::BytesMut::new();
            while let Some(chunk) = payload.next().await {
                let chunk = chunk
                    .map_err(|_| Problem::new(Code::MALFORMED_JSON, "The body was cut short."))?;
                if body.len() + chunk.len() > most {
                    return Err(too_large());
                } else if !has_room(body.len() + chunk.len()) {
                    return Err(Problem::new(
                        Code::UNAVAILABLE,
                        "Too many large files are arriving. Try again shortly.",
                    ));
                }
                body.extend_from_slice(&chunk);
            }
            Ok(body.freeze())
        });
        let too_slow = |_| {
            Problem::new(
                Code::REQUEST_TIMEOUT,
                format!("A body must arrive within {SLOWEST_BODY:?}."),
            )
        };
        let body = arrival.await.map_err(too_slow)??;
        let coding = self.request.headers().get(header::CONTENT_ENCODING);
        if coding.is_some_and(|coding| coding != "identity") && str::from_utf8(&body).is_err() {
            let detail = "The body is compressed, as its Content-Encoding says. Send it as it is.";
            return Err(Problem::new(Code::MALFORMED_JSON, detail));
        }
        Ok(body)
    }
}
