//! Leaderboards and statistics. They need no token.

pub(super) mod csv;
mod drawing;
mod duels;
mod forms;
mod ratings;
mod statistics;
mod views;

use actix_web::http::Method;
use actix_web::web::Data;

pub(super) use self::duels::Duel;
pub(super) use self::forms::{BoardDownload, BoardPart};
use self::forms::{LeaderboardDownload, LeaderboardQuery, ResultsQuery, StatisticsQuery};
use self::ratings::Ratings;
use self::statistics::{ModeStatistics, PlayerStatistics, RecordedResult};
pub(super) use self::views::BoardPage;
use self::views::{BoardHeading, Distribution, Leaderboard};
use super::ids::PlayerId;
use super::paging::Page;
use crate::engine::{Mode, SetupExt};
use crate::http::api::{
    Accept, Cacheable, Csv, Drawn, Json, PageOrCsv, Path, Query, Section, Tagged, headings,
};
use crate::http::context::Context;
use crate::http::json::json_line;
use crate::http::problem::{Code, Problem};
use crate::service::rankings;

pub(super) fn declare<M: Mode>(api: &mut Section<'_>) {
    let mode = format!("/v1/{}", M::NAME);
    api.endpoint(Method::GET, &format!("{mode}/leaderboard"), "get_leaderboard", "The leaderboard")
        .description("Ranked games only. Values are rounded to three decimals.")
        .errors([Code::NOT_FOUND])
        .to(leaderboard::<M>, "A page of the board, highest first");
    api.endpoint(
        Method::GET,
        &format!("{mode}/distribution"),
        "get_distribution",
        "A board as a histogram",
    )
    .description(
        "It takes a board's parameters. `around` gives that player's value, and it has no pages.",
    )
    .to(distribution::<M>, "How the board's values are spread");
    api.endpoint(Method::GET, &format!("{mode}/stats"), "get_stats", "Everyone's averages")
        .to(mode_statistics::<M>, "The averages across players");
    if M::Setup::has_queue() {
        api.endpoint(Method::GET, &format!("{mode}/ratings"), "get_ratings", "The ratings")
            .description("Only rated games between people count.")
            .errors([Code::NOT_FOUND])
            .to(ratings::<M>, "A page of the board, highest first");
    }
}

pub(super) fn declare_overview(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/players/{id}/stats", "get_player_stats", "A player's record")
        .to(player_statistics, "Their averages beside everyone's, by mode");
    api.endpoint(
        Method::GET,
        "/v1/players/{id}/results",
        "get_player_results",
        "A player's results",
    )
    .to(results, "Those of their ranked games, newest first");
    api.endpoint(
        Method::GET,
        "/v1/players/{id}/duels",
        "get_player_duels",
        "A player's rated games",
    )
    .to(duels, "Those that both people played, newest first");
}

fn understood<M: Mode>(
    context: &Context,
    asked: LeaderboardQuery,
) -> Result<(BoardHeading, rankings::LeaderboardQuery), Problem> {
    let (aggregate, period) =
        (asked.aggregate, context.service.rankings.period(asked.period.as_deref())?);
    let query = asked.of_mode::<M>(period);
    Ok((BoardHeading::new(&query.board, aggregate, period), query))
}

async fn leaderboard<M: Mode>(
    context: Data<Context>,
    Query(LeaderboardDownload { board, format }): Query<LeaderboardDownload>,
    accept: Accept,
) -> Result<PageOrCsv<Tagged<Cacheable<Leaderboard>>>, Problem> {
    let ((heading, query), rankings) =
        (understood::<M>(&context, board)?, &context.service.rankings);
    if accept.wants_csv(format) {
        let name = format!("{}-{}-{}", M::NAME, query.board.metric, query.board.period);
        return Ok(PageOrCsv::Csv(csv::board(name, rankings.whole_board(query.board).await?)));
    }
    let shown = |board: rankings::Leaderboard| Leaderboard { heading, page: board.into() };
    let page = if query.is_first_page() && !accept.lists_text {
        Cacheable::Json(
            rankings.first_page_as_json(&query, |board| json_line(&shown(board))).await?,
        )
    } else {
        Cacheable::Uncached(shown(rankings.leaderboard(&query).await?).into())
    };
    Ok(PageOrCsv::Page(Tagged(page)))
}

async fn distribution<M: Mode>(
    context: Data<Context>,
    Query(asked): Query<LeaderboardQuery>,
) -> Result<Drawn<Distribution>, Problem> {
    let (heading, query) = understood::<M>(&context, asked)?;
    Ok(Drawn(Distribution::new(heading, context.service.rankings.distribution(&query).await?)))
}

async fn ratings<M: Mode>(
    context: Data<Context>,
    Query(BoardDownload { part, format }): Query<BoardDownload>,
    accept: Accept,
) -> Result<PageOrCsv<Drawn<Ratings>>, Problem> {
    let board = rankings::BoardChoice::of_ratings(M::NAME, part.players, part.programs.into());
    if accept.wants_csv(format) {
        let rows = context.service.rankings.whole_board(board).await?;
        return Ok(PageOrCsv::Csv(csv::ratings(format!("{}-ratings", M::NAME), rows)));
    }
    let query =
        rankings::LeaderboardQuery { board, around: part.around, paging: part.paging.into() };
    Ok(PageOrCsv::Page(Drawn(context.service.rankings.leaderboard(&query).await?.into())))
}

async fn mode_statistics<M: Mode>(
    context: Data<Context>,
    Query(query): Query<StatisticsQuery>,
) -> Result<Json<ModeStatistics>, Problem> {
    let rankings = &context.service.rankings;
    Ok(Json(
        rankings.mode_statistics(M::NAME, rankings.period(query.period.as_deref())?).await?.into(),
    ))
}

async fn player_statistics(
    context: Data<Context>,
    Path(PlayerId(id)): Path<PlayerId>,
    Query(query): Query<StatisticsQuery>,
) -> Result<Json<PlayerStatistics>, Problem> {
    let rankings = &context.service.rankings;
    let (player, by_mode) =
        rankings.player_statistics(id, rankings.period(query.period.as_deref())?).await?;
    let modes = by_mode.into_iter().map(|(mode, own)| (mode, own.into())).collect();
    Ok(Json(PlayerStatistics { player: player.into(), modes }))
}

async fn results(
    context: Data<Context>,
    Path(PlayerId(id)): Path<PlayerId>,
    Query(ResultsQuery { mode, format, paging }): Query<ResultsQuery>,
    accept: Accept,
) -> Result<PageOrCsv<Json<Page<RecordedResult>>>, Problem> {
    if accept.wants_csv(format) {
        return csv::results(context, id, mode).await.map(PageOrCsv::Csv);
    }
    let page = context.service.rankings.results_of(id, mode.as_deref(), &paging.into()).await?;
    Ok(PageOrCsv::Page(Json(Page::of(page, RecordedResult::from))))
}

async fn duels(
    context: Data<Context>,
    Path(PlayerId(id)): Path<PlayerId>,
    Query(ResultsQuery { mode, format, paging }): Query<ResultsQuery>,
    accept: Accept,
) -> Result<PageOrCsv<Json<Page<Duel>>>, Problem> {
    let read = async move |paging: &_| {
        context.service.rankings.duels_of(id, mode.as_deref(), paging).await
    };
    if accept.wants_csv(format) {
        let row = |duel| Duel::from(duel).cells();
        return Csv::of_pages(format!("duels-{id}"), headings(Duel::HEADINGS), read, row)
            .await
            .map(PageOrCsv::Csv);
    }
    Ok(PageOrCsv::Page(Json(Page::of(read(&paging.into()).await?, Duel::from))))
}
