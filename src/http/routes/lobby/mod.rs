//! Finding and joining a game between people.

use actix_web::http::Method;
use actix_web::web::Data;
use serde::Serialize;
use serde_json::Value;

use super::games::{Game, GameSummary};
use super::ids::GameId;
use super::paging::{Page, PageItem, Paging};
use crate::engine::Mode;
use crate::http::api::{Drawn, Json, ModeSection, Path, Query};
use crate::http::context::Context;
use crate::http::openapi::{Schemas, Scope};
use crate::http::problem::{Code, Problem};
use crate::service::Caller;

#[derive(Serialize)]
#[serde(transparent)]
struct ListedGame(GameSummary);

impl PageItem for ListedGame {
    const PAGE: &'static str = "Lobby";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<GameSummary>(scope)
    }
}

pub(super) fn declare<M: Mode>(api: &mut ModeSection<'_, M>) {
    if !M::MULTIPLAYER {
        return;
    }
    let mode = format!("/v1/{}", M::NAME);
    api.endpoint(Method::GET, &format!("{mode}/lobby"), "get_lobby", "Games that anyone may join")
        .to(listed::<M>, "Listed games that are waiting for people");
    api.endpoint(Method::POST, &format!("{mode}/games/{{id}}/join"), "join", "Join a game")
        .description("Takes the lowest free seat. A game's id is its invitation.")
        .errors([Code::GAME_FULL, Code::GAME_OVER, Code::TOO_MANY_GAMES])
        .to(join::<M>, "The game, with you in it");
}

async fn listed<M: Mode>(
    context: Data<Context>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ListedGame>>, Problem> {
    let page = context.service.lobby.listed(M::NAME, &paging.into()).await?;
    Ok(Json(Page::of(page, |game| ListedGame(game.into()))))
}

async fn join<M: Mode>(
    context: Data<Context>,
    caller: Caller,
    Path(GameId(id)): Path<GameId>,
) -> Result<Drawn<Game<M>>, Problem> {
    Ok(Drawn(context.service.lobby.join(&caller, id).await?.into()))
}
