//! Creating, playing, following and finding games.

mod drawing;
mod forms;
mod history;
mod offers;
mod reasons;
mod stream;
mod views;

use std::sync::Arc;

use actix_web::http::Method;
use actix_web::web::Data;
use uuid::Uuid;

pub(super) use self::forms::ActionQuery;
use self::forms::{GameOptions, HistoryQuery, NewGame, SavedGamesQuery};
use self::history::HistoryItem;
pub(super) use self::offers::{DeclineQuery, Offer};
pub(super) use self::reasons::InvitationKind;
use self::stream::{EventStream, LastEventId, Notice, Resumable};
use self::views::SavedGame;
pub(super) use self::views::{Game, GameSummary, Status};
use super::ids::GameId;
use super::paging::Page;
use crate::engine::{Mode, Refusal, Setup};
use crate::http::api::{
    Accept, Body, Cacheable, CachedJson, Created, Drawn, IdempotencyKey, IfMatch, Json, Located,
    MayAct, MayPlay, MayPoll, MayRead, Path, Query, Retried, Section, Tagged,
};
use crate::http::context::Context;
use crate::http::json::json_line;
use crate::http::problem::{Code, Problem};
use crate::schema::Own;
use crate::service::challenges::PlayRequest;
use crate::service::games::{self, ActionRequest, Answer, Guards, Precondition};
use crate::service::{UnconfirmedViewer, Viewer};

pub(super) fn declare<M: Mode>(api: &mut Section<'_>) {
    let games = format!("/v1/{}/games", M::NAME);
    let game = format!("{games}/{{id}}");
    api.endpoint(Method::POST, &games, "create_game", "Create a game")
        .description(
            "An empty body takes the defaults. `{\"daily\":true}` gives the game of the day.",
        )
        .examples(&M::Setup::examples())
        .leads_to(&["act", "get_game", "get_history"])
        .errors([Code::TOO_MANY_GAMES, Code::STORAGE_FULL, Code::CORRUPT_SAVE])
        .errors([
            Code::NOT_FOUND,
            Code::ALREADY_PLAYED,
            Code::CHALLENGE_CLOSED,
            Code::CHALLENGE_NOT_OPEN,
            Code::NOT_INVITED,
        ])
        .errors(M::Setup::MULTIPLAYER.then_some(Code::BLOCKED_BY_PLAYER))
        .to(create::<M>, "The new game");
    api.endpoint(Method::POST, &format!("{game}/actions"), "act", "Take an action")
        .description("Post any of the game's `legal_actions`. A refused action changes nothing.")
        .examples(M::ACTION_EXAMPLES)
        .errors([Code::STALE_VERSION, Code::GAME_OVER])
        .errors(
            [Code::NOT_STARTED, Code::NOT_YOUR_TURN].into_iter().filter(|_| M::Setup::MULTIPLAYER),
        )
        .errors(M::Refusal::CODES.iter().copied().map(Code::conflict))
        .to(act::<M>, "The game after the action, which is on disk");
    api.endpoint(Method::POST, &format!("{game}/rematch"), "rematch", "Play again")
        .description("The same setup and people on new dice, with the seats turned by one. It waits until all of them have asked.")
        .errors([Code::NOT_FINISHED, Code::TOO_MANY_GAMES, Code::STORAGE_FULL])
        .errors([Code::NO_REMATCH, Code::TOO_MANY_JOINS, Code::BLOCKED_BY_PLAYER].into_iter().filter(|_| M::Setup::MULTIPLAYER))
        .to(rematch::<M>, "The finished game's rematch, the same one for all who ask");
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

pub(super) fn declare_overview(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/games", "list_games", "My saved games")
        .description("With `your_turn=true&order=deadline`, the most urgent move comes first.")
        .to(saved, "Your games, last played first unless `order` says otherwise");
    api.endpoint(Method::GET, "/v1/stream", "stream_games", "Follow all my games")
        .description(
            "Server-sent events: each of your unfinished games now, and then any of your games \
             after it changes. Invitations come as the event `invitation`. It never ends, so read it with `fetch` or `curl -N`, not on this page.",
        )
        .to(stream_all, "Each message's `data` says how one game stands");
}

async fn create<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Body(NewGame { setup, options, invite, choices }): Body<NewGame<M>>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
) -> Result<NewlyMade<M>, Problem> {
    if let Some(challenge) = options.challenge()? {
        let request = PlayRequest { challenge, choices, idempotency_key };
        return Ok(newly_made(context.service.challenges.play(&caller, request).await?, &context));
    }
    let GameOptions { seed, ranked, rules_version, .. } = options;
    let request =
        games::GameRequest { setup, seed, ranked, invite, rules_version, idempotency_key };
    Ok(newly_made(context.service.games.create(&caller, request).await?, &context))
}

pub(super) type NewlyMade<M> = Created<Located<Retried<Drawn<Game<M>>>>>;

pub(super) fn newly_made<M: Mode>(answer: Answer<M>, context: &Context) -> NewlyMade<M> {
    let reply = answered(answer, context);
    Created(Located { path: reply.reply.0.path(), reply })
}

/// The token and the game are checked by the commit. Only bad input makes them worth a read first.
async fn act<M: Mode>(
    context: Data<Context>,
    MayAct(caller): MayAct,
    Path(GameId(id)): Path<GameId>,
    key: Result<IdempotencyKey, Problem>,
    query: Result<Query<ActionQuery>, Problem>,
    body: Result<Body<Own<M::Action>>, Problem>,
    if_match: IfMatch,
) -> Result<Retried<Drawn<Game<M>>>, Problem> {
    let request = body.and_then(|Body(Own(action))| {
        let (expected_version, idempotency_key) = (query?.0.expected_version, key?.0);
        let guards = Guards { idempotency_key, expected_version, ..Guards::default() };
        Ok(ActionRequest { action, guards })
    });
    let games = &context.service.games;
    if request.is_err() {
        games.check_access::<M>(&caller, id).await?;
    }
    let mut request = request?;
    request.guards.precondition = precondition::<M>(&context, &caller, id, &if_match).await?;
    Ok(answered(games.act(&caller, id, &request).await?, &context))
}

/// What `If-Match` demands of a game. Only a request that has it costs a read.
pub(super) async fn precondition<M: Mode>(
    context: &Context,
    caller: &(impl Into<UnconfirmedViewer> + Clone),
    id: Uuid,
    if_match: &IfMatch,
) -> Result<Precondition, Problem> {
    if !if_match.is_conditional() {
        return Ok(Precondition::None);
    }
    let game = context.service.games.resume::<M>(&caller.clone().into(), id).await?;
    let unchanged = Precondition::unchanged_since(&game.summary);
    let is_unchanged = if_match.allows_either_form_of(&Game::new(game, &context.base_path))?;
    Ok(if is_unchanged { unchanged } else { Precondition::Failed })
}

pub(super) fn answered<M: Mode>(
    Answer { game, replayed }: Answer<M>,
    context: &Context,
) -> Retried<Drawn<Game<M>>> {
    Retried { replayed, reply: Drawn(Game::new(game, &context.base_path)) }
}

async fn rematch<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(GameId(id)): Path<GameId>,
) -> Result<Drawn<Game<M>>, Problem> {
    Ok(Drawn(Game::new(
        context.service.matchmaking.rematch(&caller, id).await?,
        &context.base_path,
    )))
}

async fn resume<M: Mode>(
    context: Data<Context>,
    viewer: UnconfirmedViewer,
    Path(GameId(id)): Path<GameId>,
    accept: Accept,
) -> Result<Tagged<Cacheable<Game<M>>>, Problem> {
    let (games, shown) = (&context.service.games, |game| Game::new(game, &context.base_path));
    Ok(Tagged(if accept.lists_text {
        Cacheable::Uncached(shown(games.resume(&viewer, id).await?).into())
    } else {
        Cacheable::Json(games.resume_as_json(&viewer, id, |game| json_line(&shown(game))).await?)
    }))
}

async fn history<M: Mode>(
    context: Data<Context>,
    viewer: Viewer,
    Path(GameId(id)): Path<GameId>,
    Query(query): Query<HistoryQuery>,
) -> Result<Json<Page<HistoryItem<M>>>, Problem> {
    let query = query.into();
    let (game, page) = context.service.saves.history(&viewer, id, &query).await?;
    let game = GameSummary::from(game);
    Ok(Json(Page::of(page, |item| {
        HistoryItem::new(item, &game, query.with_views, &context.base_path)
    })))
}

async fn stream<M: Mode>(
    context: Data<Context>,
    viewer: Viewer,
    Path(GameId(id)): Path<GameId>,
    LastEventId(last_told): LastEventId,
) -> Result<Resumable<Game<M>>, Problem> {
    if let Some(version) = last_told {
        let game = context.service.games.resume::<M>(&viewer.clone().into(), id).await?.summary;
        if game.stage.is_finished() && game.version == version {
            return Ok(Resumable::AllTold);
        }
    }
    let changes = Arc::clone(&context.service.streams).follow(viewer, id).await?;
    Ok(Resumable::Open(EventStream::of(changes, move |game| Game::new(game, &context.base_path))))
}

async fn stream_all(
    context: Data<Context>,
    MayRead(caller): MayRead,
) -> Result<EventStream<Notice>, Problem> {
    Ok(EventStream::of(
        Arc::clone(&context.service.streams).follow_all(caller).await?,
        Notice::from,
    ))
}

async fn saved(
    context: Data<Context>,
    MayPoll(caller): MayPoll,
    Query(query): Query<SavedGamesQuery>,
) -> Result<CachedJson<Page<SavedGame>>, Problem> {
    let (saves, paging) = (&context.service.saves, query.paging.clone().into());
    let render = |page| json_line(&Page::of(page, |game| SavedGame(GameSummary::from(game))));
    Ok(saves.list_as_json(&caller, query.filter(), &paging, render).await?.into())
}
