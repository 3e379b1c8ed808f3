//! A game's changes, as server-sent events.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, web};
use futures_util::StreamExt;
use futures_util::stream::LocalBoxStream;
use serde_json::json;

use super::views::Game;
use crate::engine::Mode;
use crate::http::api::{Declaration, Reply};
use crate::http::problem::Problem;
use crate::service::games::Update;

const EVENT_STREAM: &str = "text/event-stream";

pub(super) struct Updates<M: Mode>(pub LocalBoxStream<'static, Update<M>>);

impl<M: Mode> Reply for Updates<M> {
    fn declare<S>(endpoint: &mut Declaration<'_, S>) {
        endpoint.content(EVENT_STREAM, &json!({"type": "string"}));
    }

    fn respond(
        self,
        _: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> Result<HttpResponse, Problem> {
        Ok(response
            .content_type(EVENT_STREAM)
            .insert_header((header::CACHE_CONTROL, "no-store, no-transform"))
            .insert_header(("X-Accel-Buffering", "no"))
            .streaming(self.0.map(|update| message(update).map(web::Bytes::from))))
    }
}

fn message<M: Mode>(update: Update<M>) -> serde_json::Result<String> {
    Ok(match update {
        Update::Changed(game) => {
            let game = Game::from(*game);
            format!("id: {}\ndata: {}\n\n", game.summary.version, serde_json::to_string(&game)?)
        }
        Update::Quiet => ": still here\n\n".to_owned(),
    })
}
