//! Challenges and the daily game. Their games are created like any other.

mod forms;
mod views;

use actix_web::http::Method;
use actix_web::web::Data;

use self::forms::{DailyQuery, NewChallenge, wanted};
use self::views::ChallengeBoard;
pub(super) use self::views::OwnChallenge;
use super::ids::ChallengeId;
use super::paging::{Page, Paging};
use super::rankings::{BoardDownload, BoardPart, csv};
use crate::engine::{Example, Mode, SetupExt};
use crate::http::api::{
    Accept, Body, Created, Drawn, IdempotencyKey, Json, Located, MayPlay, MayRead, PageOrCsv, Path,
    Query, Retried, Section,
};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::service::challenges::{ChallengeRequest, Which};

const CLASS: Example =
    Example::new("class", "Three games each, within a week", r#"{"name":"Class 3B","games":3}"#);

pub(super) fn declare<M: Mode>(api: &mut Section<'_>) {
    if !M::Setup::has_challenges() {
        return;
    }
    let mode = format!("/v1/{}", M::NAME);
    api.endpoint(Method::POST, &format!("{mode}/challenges"), "create_challenge", "Make a challenge")
        .description("Everyone plays the same solo games on the same secret dice. Pass its `id` on: creating a game with `{\"challenge\":ID}` plays it.")
        .examples(&[CLASS])
        .leads_to(&["get_challenge"])
        .errors([Code::TOO_MANY_CHALLENGES])
        .to(make::<M>, "The new challenge");
    api.endpoint(
        Method::GET,
        &format!("{mode}/challenges/{{id}}"),
        "get_challenge",
        "A challenge's board",
    )
    .to(board::<M>, "The challenge, and a page of its board");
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
    Body(NewChallenge { name, games, closes_at, setup }): Body<NewChallenge<M::Setup>>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
) -> Result<Created<Located<Retried<Drawn<ChallengeBoard>>>>, Problem> {
    let (games, setup) = (games.unwrap_or(1), setup.unwrap_or_default());
    let request = ChallengeRequest::<M> { name, games, closes_at, setup, idempotency_key };
    let (made, replayed) =
        context.service.challenges.make(&caller, request, wanted(BoardPart::default())).await?;
    let path = format!("{}/v1/{}/challenges/{}", context.base_path, M::NAME, made.challenge.id);
    Ok(Created(Located {
        path,
        reply: Retried { replayed, reply: Drawn(ChallengeBoard::new::<M>(made)) },
    }))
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
        let (id, rows) = challenges.whole_board::<M>(which, part.players).await?;
        return Ok(PageOrCsv::Csv(csv::board(format!("challenge-{id}"), rows)));
    }
    Ok(PageOrCsv::Page(Drawn(ChallengeBoard::new::<M>(
        challenges.board::<M>(which, wanted(part)).await?,
    ))))
}

async fn own(
    context: Data<Context>,
    MayRead(caller): MayRead,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<OwnChallenge>>, Problem> {
    let page = context.service.challenges.own(&caller, &paging.into()).await?;
    Ok(Json(Page::of(page, OwnChallenge::from)))
}
