//! Challenges and the daily game. Their games are created like any other.

mod forms;
mod results;
mod views;

use actix_web::http::Method;
use actix_web::web::Data;

use self::forms::{
    ChallengeChange, ChallengeResultsQuery, DailyQuery, LARGEST_BODY, NewChallenge, wanted,
};
use self::results::ChallengeResult;
use self::views::ChallengeBoard;
pub(super) use self::views::OwnChallenge;
use super::ids::ChallengeId;
use super::paging::{Page, Paging};
use super::rankings::{BoardDownload, BoardPart, csv};
use crate::engine::{Example, Mode, SetupExt};
use crate::http::api::{
    Accept, Body, Created, Csv, Drawn, IdempotencyKey, Json, Located, MayPlay, MayRead, NoContent,
    PageOrCsv, Path, Query, Retried, Section,
};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::service::challenges::{ChallengeRequest, Which};

const CLASS: Example =
    Example::new("class", "Three games each, within a week", r#"{"name":"Class 3B","games":3}"#);
const CHANGES: &[Example] = &[
    Example::new("rename", "Rename it", r#"{"name":"Class 3B, second term"}"#),
    Example::new("close", "Close it now", r#"{"closes_at":"2000-01-01T00:00:00Z"}"#),
];

pub(super) fn declare<M: Mode>(api: &mut Section<'_>) {
    if !M::Setup::has_challenges() {
        return;
    }
    let mode = format!("/v1/{}", M::NAME);
    api.endpoint(Method::POST, &format!("{mode}/challenges"), "create_challenge", "Make a challenge")
        .description("Everyone plays the same solo games on the same secret dice. Pass its `id` on: creating a game with `{\"challenge\":ID}` plays it.")
        .examples(&[CLASS])
        .leads_to(&["get_challenge", "change_challenge", "remove_challenge", "get_challenge_results"])
        .errors([Code::TOO_MANY_CHALLENGES])
        .to(make::<M>, "The new challenge");
    let one = format!("{mode}/challenges/{{id}}");
    api.endpoint(Method::GET, &one, "get_challenge", "A challenge's board")
        .to(board::<M>, "The challenge, and a page of its board");
    api.endpoint(Method::PATCH, &one, "change_challenge", "Change or close my challenge")
        .examples(CHANGES)
        .errors([Code::FORBIDDEN, Code::CHALLENGE_CLOSED])
        .to(change::<M>, "The challenge, changed");
    api.endpoint(Method::DELETE, &one, "remove_challenge", "Remove my challenge")
        .description("Only if nobody has played it.")
        .errors([Code::FORBIDDEN, Code::ALREADY_PLAYED])
        .to(remove::<M>, "It is gone");
    api.endpoint(
        Method::GET,
        &format!("{one}/results"),
        "get_challenge_results",
        "My challenge's results",
    )
    .description("Once it has closed, you can read each `game`, with its history and versions.")
    .errors([Code::FORBIDDEN])
    .to(results::<M>, "A row for each player and game, started or not");
    if M::Setup::has_daily_game() {
        api.endpoint(Method::GET, &format!("{mode}/daily"), "get_daily", "The daily game's board")
            .description("Creating a game with `{\"daily\":true}` plays today's.")
            .errors([Code::NOT_FOUND])
            .to(daily::<M>, "That day's challenge, and a page of its board");
    }
}

pub(super) fn declare_overview(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/challenges", "list_challenges", "My challenges")
        .to(own, "Those that you made or played in, newest first");
}

async fn make<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Body(form): Body<NewChallenge<M::Setup>, LARGEST_BODY>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
) -> Result<Created<Located<Retried<Drawn<ChallengeBoard>>>>, Problem> {
    let request = ChallengeRequest::<M> {
        name: form.name,
        games: form.games.unwrap_or(1),
        entrants: form.entrants.map(FromIterator::from_iter),
        metric: form.metric,
        opens_at: form.opens_at,
        closes_at: form.closes_at,
        setup: form.setup.unwrap_or_default(),
        idempotency_key,
    };
    let (made, replayed) =
        context.service.challenges.make(&caller, request, wanted(BoardPart::default())).await?;
    let path = format!("{}/v1/{}/challenges/{}", context.base_path, M::NAME, made.challenge.id);
    Ok(Created(Located { path, reply: Retried { replayed, reply: Drawn(made.into()) } }))
}

async fn change<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(ChallengeId(id)): Path<ChallengeId>,
    Body(form): Body<ChallengeChange, LARGEST_BODY>,
) -> Result<Drawn<ChallengeBoard>, Problem> {
    let (request, part) = (form.try_into()?, wanted(BoardPart::default()));
    Ok(Drawn(context.service.challenges.change::<M>(&caller, id, &request, part).await?.into()))
}

async fn remove<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(ChallengeId(id)): Path<ChallengeId>,
) -> Result<NoContent, Problem> {
    context.service.challenges.remove::<M>(&caller, id).await?;
    Ok(NoContent)
}

async fn results<M: Mode>(
    context: Data<Context>,
    MayRead(caller): MayRead,
    Path(ChallengeId(id)): Path<ChallengeId>,
    Query(ChallengeResultsQuery { format, paging }): Query<ChallengeResultsQuery>,
    accept: Accept,
) -> Result<PageOrCsv<Json<Page<ChallengeResult>>>, Problem> {
    let stats = context.service.rankings.stat_names(Some(M::NAME));
    let read =
        async move |paging: &_| context.service.challenges.results::<M>(&caller, id, paging).await;
    if accept.wants_csv(format) {
        let headings = ChallengeResult::headings(&stats);
        let row = move |row| ChallengeResult::from(row).cells(&stats);
        return Csv::of_pages(format!("challenge-{id}-results"), headings, read, row)
            .await
            .map(PageOrCsv::Csv);
    }
    Ok(PageOrCsv::Page(Json(Page::of(read(&paging.into()).await?, ChallengeResult::from))))
}

async fn board<M: Mode>(
    context: Data<Context>,
    Path(ChallengeId(id)): Path<ChallengeId>,
    Query(asked): Query<BoardDownload>,
    accept: Accept,
) -> Result<PageOrCsv<Drawn<ChallengeBoard>>, Problem> {
    board_of::<M>(&context, Which::Id(id), asked, accept).await
}

async fn daily<M: Mode>(
    context: Data<Context>,
    Query(DailyQuery { date, board }): Query<DailyQuery>,
    accept: Accept,
) -> Result<PageOrCsv<Drawn<ChallengeBoard>>, Problem> {
    board_of::<M>(&context, Which::Daily(date), board, accept).await
}

async fn board_of<M: Mode>(
    context: &Context,
    which: Which,
    BoardDownload { part, format }: BoardDownload,
    accept: Accept,
) -> Result<PageOrCsv<Drawn<ChallengeBoard>>, Problem> {
    let challenges = &context.service.challenges;
    if accept.wants_csv(format) {
        let (id, rows) = challenges.whole_board::<M>(which, wanted(part)).await?;
        return Ok(PageOrCsv::Csv(csv::board(format!("challenge-{id}"), rows)));
    }
    Ok(PageOrCsv::Page(Drawn(challenges.board::<M>(which, wanted(part)).await?.into())))
}

async fn own(
    context: Data<Context>,
    MayRead(caller): MayRead,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<OwnChallenge>>, Problem> {
    let page = context.service.challenges.own(&caller, &paging.into()).await?;
    Ok(Json(Page::of(page, OwnChallenge::from)))
}
