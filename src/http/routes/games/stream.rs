//! A game's changes, as server-sent events.

use std::marker::PhantomData;

use actix_web::http::{Method, header};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, body, web};
use futures_util::StreamExt;
use futures_util::stream::LocalBoxStream;
use serde_json::{Value, json};

use super::views::Game;
use crate::engine::Mode;
use crate::http::api::{Declaration, Reply};
use crate::http::openapi::{Documented, Schemas, Scope};
use crate::http::problem::Problem;

const EVENT_STREAM: &str = "text/event-stream";

/// Each is the game after a change, or `None` for a sign of life.
pub(super) struct Updates<M: Mode>(pub LocalBoxStream<'static, Option<Game<M>>>);

impl<M: Mode> Reply for Updates<M> {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        endpoint.content(EVENT_STREAM, &json!({"type": "string"}));
        // OpenAPI 3.1 has no word for the type of each message.
        endpoint.operation.response["content"][EVENT_STREAM]["x-itemSchema"] =
            endpoint.schema::<Message<M>>();
    }

    fn respond(
        self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        response
            .content_type(EVENT_STREAM)
            .insert_header((header::CACHE_CONTROL, "no-store, no-transform"))
            .insert_header(("X-Accel-Buffering", "no"));
        if request.method() == Method::HEAD {
            return Ok(response.body(body::None::new()));
        }
        Ok(response.streaming(self.0.map(|update| message(update).map(web::Bytes::from))))
    }
}

/// The schema of one server-sent event.
struct Message<M>(PhantomData<M>);

impl<M: Mode> Documented for Message<M> {
    fn publish(schemas: &mut Schemas, scope: &Scope) -> Value {
        let properties = json!({
            "id": {"type": "string", "description": "The game's `version`."},
            "data": schemas.shared::<Game<M>>(scope),
        });
        let message = json!({
            "type": "object",
            "description": "One server-sent event, with its `data` read as JSON.",
            "required": ["id", "data"],
            "properties": properties,
        });
        schemas.named(&format!("{}StreamMessage", scope.prefix), message)
    }
}

fn message<M: Mode>(update: Option<Game<M>>) -> serde_json::Result<String> {
    let Some(game) = update else { return Ok(": still here\n\n".to_owned()) };
    Ok(format!("id: {}\ndata: {}\n\n", game.summary.version, serde_json::to_string(&game)?))
}
