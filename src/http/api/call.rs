//! One request, on its way to a handler's arguments.

use std::time::Duration;

use actix_web::http::header::{self, ContentLength};
use actix_web::{HttpMessage, HttpRequest, web};

use crate::engine::Figures;
use crate::http::context::Context;
use crate::http::input::LARGEST_BODY;
use crate::http::problem::{Code, Problem};

const SLOWEST_BODY: Duration = Duration::from_secs(10);

pub(crate) struct Call {
    pub context: web::Data<Context>,
    pub request: HttpRequest,
    payload: Option<web::Payload>,
}

impl Call {
    pub(super) fn new(
        context: web::Data<Context>,
        request: HttpRequest,
        payload: web::Payload,
    ) -> Self {
        Self { context, request, payload: Some(payload) }
    }

    pub(super) async fn body(&mut self) -> Result<web::Bytes, Problem> {
        self.body_of_at_most(LARGEST_BODY).await
    }

    pub(super) async fn body_of_at_most(&mut self, most: usize) -> Result<web::Bytes, Problem> {
        let too_large = || {
            Problem::new(Code::BODY_TOO_LARGE, format!("A body has at most {most} bytes here."))
                .with(Figures::limit(most))
        };
        if self.request.get_header().is_some_and(|ContentLength(length)| length > most) {
            return Err(too_large());
        }
        let payload =
            self.payload.take().ok_or_else(|| Problem::internal("a body was read twice"))?;
        let arrival = tokio::time::timeout(SLOWEST_BODY, payload.to_bytes_limited(most));
        let is_compressed = self
            .request
            .headers()
            .get(header::CONTENT_ENCODING)
            .is_some_and(|coding| coding != "identity");
        let (code, detail) = match arrival.await {
            Ok(Ok(Ok(bytes))) if is_compressed && str::from_utf8(&bytes).is_err() => (
                Code::MALFORMED_JSON,
                "The body is compressed, as its Content-Encoding says. Send it as it is."
                    .to_owned(),
            ),
            Ok(Ok(Ok(bytes))) => return Ok(bytes),
            Ok(Ok(Err(_))) => (Code::MALFORMED_JSON, "The body was cut short.".to_owned()),
            Ok(Err(_)) => return Err(too_large()),
            Err(_) => {
                (Code::REQUEST_TIMEOUT, format!("A body must arrive within {SLOWEST_BODY:?}."))
            }
        };
        Err(Problem::new(code, detail))
    }
}
