//! Finding and joining a game between people.

mod blocks;
mod forms;
mod views;

use actix_web::http::Method;
use actix_web::web::Data;

use self::forms::QueueRequest;
use self::views::{Invitation, ListedGame, OwnInvitation};
use super::games::Game;
use super::ids::GameId;
use super::paging::{Page, Paging};
use crate::engine::{Example, Mode, Setup, SetupExt};
use crate::http::api::{Body, Drawn, Json, MayPlay, MayRead, NoContent, Path, Query, Section};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};

const PACES: &[Example] = &[
    Example::new("live", "A minute a turn", r#"{"pace":"live"}"#),
    Example::new("slow", "A day a turn", r#"{"pace":"slow"}"#),
    Example::new("anyone", "Programs are welcome", r#"{"opponents":"anyone"}"#),
];

pub(super) fn declare<M: Mode>(api: &mut Section<'_>) {
    if !M::Setup::MULTIPLAYER {
        return;
    }
    let mode = format!("/v1/{}", M::NAME);
    api.endpoint(Method::GET, &format!("{mode}/lobby"), "get_lobby", "Games that anyone may join")
        .to(listed::<M>, "Listed games that are waiting for people and are not stale");
    let invitation_path = format!("{mode}/games/{{id}}/invitation");
    api.endpoint(Method::GET, &invitation_path, "get_invitation", "Look before you join")
        .to(invitation::<M>, "The host, the setup and whether the game can be joined");
    api.endpoint(Method::POST, &format!("{mode}/games/{{id}}/join"), "join", "Join a game")
        .description("Takes the seat that is reserved for you, or else the lowest that is reserved for no one.")
        .errors([
            Code::BLOCKED_BY_PLAYER,
            Code::GAME_FULL,
            Code::GAME_OVER,
            Code::TOO_MANY_JOINS,
            Code::TOO_MANY_GAMES,
            Code::STORAGE_FULL,
        ])
        .to(join::<M>, "The game, with you in it");
    if M::Setup::has_queue() {
        api.endpoint(Method::POST, &format!("{mode}/queue"), "queue", "Find an opponent")
            .description(
                "Asking again gives the same game, until you act in it. `quit` leaves the queue, and a live \
                 place lapses 20 seconds after you last read or streamed its game. Leaving a duel before both \
                 have played brings a wait.",
            )
            .examples(PACES)
            .errors([Code::TOO_MANY_GAMES, Code::STORAGE_FULL, Code::CORRUPT_SAVE, Code::QUEUE_COOLDOWN])
            .to(queue::<M>, "A rated game that has just started, or that waits for an opponent");
    }
}

pub(super) fn declare_overview(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/invitations", "list_invitations", "My invitations")
        .description("To accept one, post to its game's `join`.")
        .to(invitations, "The games and rematches that keep a seat for you, newest first");
    api.endpoint(
        Method::DELETE,
        "/v1/invitations/{id}",
        "decline_invitation",
        "Decline an invitation",
    )
    .description("It cancels a rematch, and a game that all its guests have declined.")
    .to(decline, "The seat is no longer kept for you, and the host is told");
    blocks::declare(api);
}

async fn invitations(
    context: Data<Context>,
    MayRead(caller): MayRead,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<OwnInvitation>>, Problem> {
    let page = context.service.matchmaking.invitations(&caller, &paging.into()).await?;
    Ok(Json(Page::of(page, Into::into)))
}

async fn decline(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
) -> Result<NoContent, Problem> {
    context.service.matchmaking.decline(&caller, id).await?;
    Ok(NoContent)
}

async fn queue<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Body(QueueRequest { pace, opponents }): Body<QueueRequest>,
) -> Result<Drawn<Game<M>>, Problem> {
    Ok(Drawn(Game::new(
        context.service.matchmaking.queue(&caller, pace.into(), opponents.map(Into::into)).await?,
        &context.base_path,
    )))
}

async fn listed<M: Mode>(
    context: Data<Context>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ListedGame>>, Problem> {
    let page = context.service.matchmaking.listed(M::NAME, &paging.into()).await?;
    Ok(Json(Page::of(page, |game| ListedGame(game.into()))))
}

async fn invitation<M: Mode>(
    context: Data<Context>,
    Path(GameId(id)): Path<GameId>,
) -> Result<Json<Invitation>, Problem> {
    Ok(Json(context.service.matchmaking.invitation::<M>(id).await?.into()))
}

async fn join<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
) -> Result<Drawn<Game<M>>, Problem> {
    Ok(Drawn(Game::new(context.service.matchmaking.join(&caller, id).await?, &context.base_path)))
}
