//! Creating, playing, following and finding games.

mod drawing;
mod forms;
mod history;
mod reasons;
mod stream;
mod views;

use std::sync::Arc;

use actix_web::http::Method;
use actix_web::web::Data;
use futures_util::StreamExt;

use self::forms::{ActionQuery, GameOptions, HistoryQuery, NewGame, SavedGamesQuery};
use self::history::HistoryItem;
use self::stream::Updates;
use self::views::SavedGame;
pub(super) use self::views::{Game, GameSummary, Status};
use super::ids::GameId;
use super::paging::Page;
use crate::engine::{Mode, Refusal};
use crate::http::api::{
    Body, Created, Drawn, IdempotencyKey, Json, Located, ModeSection, Path, Query, Retried, Section,
};
use crate::http::context::Context;
use crate::http::openapi::Own;
use crate::http::problem::{Code, Problem};
use crate::service::games::{self, ActionRequest, Answer, GameFilter, HostedMode, Modes, Update};
use crate::service::{Caller, UnconfirmedCaller};

pub(super) fn declare<M: Mode>(api: &mut ModeSection<'_, M>) {
    let games = format!("/v1/{}/games", M::NAME);
    let game = format!("{games}/{{id}}");
    api.endpoint(Method::POST, &games, "create_game", "Create a game")
        .description("An empty body takes the defaults.")
        .examples(M::SETUP_EXAMPLES)
        .leads_to(&["act", "get_game", "get_history"])
        .errors([Code::TOO_MANY_GAMES, Code::CORRUPT_SAVE])
        .to(create::<M>, "The new game");
    api.endpoint(Method::POST, &format!("{game}/actions"), "act", "Take an action")
        .description("Post any of the game's `legal_actions`. A refused action changes nothing.")
        .examples(M::ACTION_EXAMPLES)
        .errors([Code::STALE_VERSION, Code::GAME_OVER])
        .errors([Code::NOT_STARTED, Code::NOT_YOUR_TURN].into_iter().filter(|_| M::MULTIPLAYER))
        .errors(M::Refusal::CODES.iter().copied().map(Code::conflict))
        .to(act::<M>, "The game after the action, which is on disk");
    api.endpoint(Method::GET, &game, "get_game", "Resume a game")
        .to(resume::<M>, "The game as it stands");
    api.endpoint(Method::GET, &format!("{game}/history"), "get_history", "Look back")
        .to(history::<M>, "Each version from 1, as your seat saw it");
    api.endpoint(Method::GET, &format!("{game}/stream"), "stream", "Follow a game live")
        .description(
            "Server-sent events: the game now and after each change, with `id` its version, until it \
             is finished. Read it with `fetch` or `curl -N`; this page shows nothing until it ends.",
        )
        .to(stream::<M>, "Each message's `data` is the game");
}

pub(super) fn declare_overview(api: &mut Section<'_, Arc<Modes>>) {
    api.endpoint(Method::GET, "/v1/modes", "list_modes", "What there is to play")
        .to(modes, "The modes");
    api.endpoint(Method::GET, "/v1/games", "list_games", "My saved games")
        .to(saved, "Your games, last played first");
}

async fn create<M: Mode>(
    context: Data<Context>,
    mode: Arc<HostedMode<M>>,
    caller: Caller,
    Body(NewGame { setup, options }): Body<NewGame<M>>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
) -> Result<Created<Located<Retried<Drawn<Game<M>>>>>, Problem> {
    let GameOptions { seed, ranked, rules_version } = options;
    let request = games::NewGame { setup, seed, ranked, rules_version, idempotency_key };
    let answer = context.service.games.create(&mode, &caller, request).await?;
    let reply = answered(answer, &context);
    Ok(Created(Located { path: reply.reply.0.path(), reply }))
}

/// The token and the game are checked by the commit. Only bad input makes them worth a read first.
async fn act<M: Mode>(
    context: Data<Context>,
    mode: Arc<HostedMode<M>>,
    caller: UnconfirmedCaller,
    Path(GameId(id)): Path<GameId>,
    key: Result<IdempotencyKey, Problem>,
    query: Result<Query<ActionQuery>, Problem>,
    body: Result<Body<Own<M::Action>>, Problem>,
) -> Result<Retried<Drawn<Game<M>>>, Problem> {
    let request = body.and_then(|Body(Own(action))| {
        Ok(ActionRequest {
            action,
            expected_version: query?.0.expected_version,
            idempotency_key: key?.0,
        })
    });
    let games = &context.service.games;
    if request.is_err() {
        games.check_access::<M>(&caller, id).await?;
    }
    Ok(answered(games.act(&mode, &caller, id, &request?).await?, &context))
}

fn answered<M: Mode>(
    Answer { game, replayed }: Answer<M>,
    context: &Context,
) -> Retried<Drawn<Game<M>>> {
    Retried { replayed, reply: Drawn(Game::new(game, &context.base_path)) }
}

async fn resume<M: Mode>(
    context: Data<Context>,
    caller: Caller,
    Path(GameId(id)): Path<GameId>,
) -> Result<Drawn<Game<M>>, Problem> {
    Ok(Drawn(Game::new(context.service.games.resume(&caller, id).await?, &context.base_path)))
}

async fn history<M: Mode>(
    context: Data<Context>,
    caller: Caller,
    Path(GameId(id)): Path<GameId>,
    Query(query): Query<HistoryQuery>,
) -> Result<Json<Page<HistoryItem<M>>>, Problem> {
    let page = context.service.games.history(&caller, id, &query.into()).await?;
    Ok(Json(Page::of(page, HistoryItem::from)))
}

async fn stream<M: Mode>(
    context: Data<Context>,
    caller: Caller,
    Path(GameId(id)): Path<GameId>,
) -> Result<Updates<M>, Problem> {
    let games = Arc::clone(&context.service.games);
    let updates = games.follow(caller, id).await?.map(move |update| match update {
        Update::Changed(game) => Some(Game::new(*game, &context.base_path)),
        Update::Quiet => None,
    });
    Ok(Updates(updates.boxed_local()))
}

async fn modes(modes: Arc<Modes>) -> Result<Json<views::Modes>, Problem> {
    Ok(Json(views::Modes { items: modes.infos().map(Into::into).collect() }))
}

async fn saved(
    context: Data<Context>,
    caller: Caller,
    Query(query): Query<SavedGamesQuery>,
) -> Result<Json<Page<SavedGame>>, Problem> {
    let filter = GameFilter { mode: query.mode.as_deref(), status: query.status.map(Into::into) };
    let page = context.service.games.saved(&caller, filter, &query.paging.into()).await?;
    Ok(Json(Page::of(page, |game| SavedGame(game.into()))))
}
