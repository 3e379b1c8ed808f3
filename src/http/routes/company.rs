//! Playing with others, and live updates.

use actix_web::http::{Method, StatusCode, header};
use actix_web::{HttpResponse, web};
use futures_util::StreamExt;
use serde_json::json;

use super::games::in_game;
use crate::engine::Mode;
use crate::http::api::Api;
use crate::http::call::Call;
use crate::http::problem::Code;
use crate::http::reply::{self, Reply};
use crate::service::{Game, GameSummary, Paging, Update};

const EVENT_STREAM: &str = "text/event-stream";

pub(super) fn declare<M: Mode>(api: &mut Api) {
    let game = format!("/v1/{}/games/{{id}}", M::NAME);
    in_game(api.endpoint(Method::GET, &format!("{game}/stream"), "stream", "Follow a game live"))
        .description(
            "Server-sent events: the game now and after each change, with `id` its version, until it \
             is finished. Read it with `fetch` or `curl -N`; this page shows nothing until it ends.",
        )
        .returns_empty(StatusCode::OK, "Each message's `data` is the game")
        .content(EVENT_STREAM, &json!({"type": "string"}))
        .to(stream::<M>);
    if M::END_TURN.is_none() {
        return;
    }

    let summary = api.schema::<GameSummary>();
    let page = api.page("Lobby", &summary);
    api.endpoint(
        Method::GET,
        &format!("/v1/{}/lobby", M::NAME),
        "get_lobby",
        "Games that anyone may join",
    )
    .query::<Paging>()
    .returns_json(StatusCode::OK, "Listed games that are waiting for people", &page)
    .to(async |call| reply::ok(&call.service.lobby(M::NAME, &call.query()?).await?));
    in_game(api.endpoint(Method::POST, &format!("{game}/join"), "join", "Join a game"))
        .description("Takes the lowest free seat. A game's id is its invitation.")
        .reads_body()
        .returns_drawable::<Game<M>>(StatusCode::OK, "The game, with you in it")
        .errors([Code::GAME_FULL, Code::GAME_OVER, Code::TOO_MANY_GAMES])
        .to(join::<M>);
}

async fn join<M: Mode>(mut call: Call) -> Reply {
    let caller = call.caller().await?;
    call.no_body().await?;
    let game = call.service.join::<M>(&caller, call.id()).await?;
    reply::negotiated(&call, &mut HttpResponse::Ok(), &game)
}

async fn stream<M: Mode>(call: Call) -> Reply {
    let updates = call.service.clone().follow::<M>(call.caller().await?, call.id()).await?;
    Ok(HttpResponse::Ok()
        .content_type(EVENT_STREAM)
        .insert_header((header::CACHE_CONTROL, "no-store, no-transform"))
        .insert_header(("X-Accel-Buffering", "no"))
        .streaming(updates.map(|update| message(&update).map(web::Bytes::from))))
}

fn message<M: Mode>(update: &Update<M>) -> serde_json::Result<String> {
    Ok(match update {
        Update::Changed(game) => {
            format!("id: {}\ndata: {}\n\n", game.summary.version, serde_json::to_string(game)?)
        }
        Update::Quiet => ": still here\n\n".to_owned(),
    })
}
