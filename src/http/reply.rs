//! Successful responses.

use actix_web::http::header::{self, ContentType};
use actix_web::{HttpResponse, HttpResponseBuilder};
use serde::Serialize;

use super::call::Call;
use super::problem::Problem;
use super::text::Drawable;

pub(super) type Reply = Result<HttpResponse, Problem>;

pub(super) fn ok(body: &impl Serialize) -> Reply {
    json(&mut HttpResponse::Ok(), body)
}

pub(super) fn json(response: &mut HttpResponseBuilder, body: &impl Serialize) -> Reply {
    let body = json_line(body).map_err(Problem::internal)?;
    response.insert_header((header::CACHE_CONTROL, "no-store"));
    Ok(response.content_type(ContentType::json()).body(body))
}

/// JSON, or a drawing for a client that asks for text.
pub(super) fn negotiated(
    call: &Call,
    response: &mut HttpResponseBuilder,
    body: &impl Drawable,
) -> Reply {
    response.insert_header((header::VARY, "Accept"));
    if !call.wants_text() {
        return json(response, body);
    }
    response.insert_header((header::CACHE_CONTROL, "no-store"));
    Ok(response.content_type(ContentType::plaintext()).body(body.draw()))
}

/// Ends with a newline, so that a shell's prompt starts on its own line.
pub(super) fn json_line(body: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let mut line = Vec::with_capacity(4096);
    serde_json::to_writer(&mut line, body)?;
    line.push(b'\n');
    Ok(line)
}
