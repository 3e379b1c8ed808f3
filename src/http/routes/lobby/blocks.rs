//! Blocking players.

use actix_web::http::Method;
use actix_web::web::Data;

use crate::http::api::{Json, MayManage, MayRead, NoContent, Path, Query, Section};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::http::routes::accounts::Player;
use crate::http::routes::ids::PlayerId;
use crate::http::routes::paging::{Page, Paging};

pub(super) fn declare(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/me/blocks", "list_blocks", "Players that I have blocked")
        .to(list, "Those players, the oldest account first");
    api.endpoint(Method::PUT, "/v1/me/blocks/{id}", "block", "Block a player")
        .description("Their open invitations to you are declined. Games under way go on.")
        .errors([Code::INVALID_REQUEST, Code::TOO_MANY_BLOCKS])
        .to(block, "They cannot invite you, join your games or be paired with you in a queue");
    api.endpoint(Method::DELETE, "/v1/me/blocks/{id}", "unblock", "Unblock a player")
        .to(unblock, "They are not blocked");
}

async fn list(
    context: Data<Context>,
    MayRead(caller): MayRead,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Player>>, Problem> {
    let page = context.service.matchmaking.blocks(&caller, &paging.into()).await?;
    Ok(Json(Page::of(page, Into::into)))
}

async fn block(
    context: Data<Context>,
    MayManage(caller): MayManage,
    Path(PlayerId(id)): Path<PlayerId>,
) -> Result<NoContent, Problem> {
    context.service.matchmaking.block(&caller, id).await?;
    Ok(NoContent)
}

async fn unblock(
    context: Data<Context>,
    MayManage(caller): MayManage,
    Path(PlayerId(id)): Path<PlayerId>,
) -> Result<NoContent, Problem> {
    context.service.matchmaking.unblock(&caller, id).await?;
    Ok(NoContent)
}
