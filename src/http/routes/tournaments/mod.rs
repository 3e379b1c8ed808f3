//! Tournaments. Their games are played like any other.

mod forms;
mod tables;
mod views;

use actix_web::http::Method;
use actix_web::web::Data;

use self::forms::{NewTournament, TournamentGamesQuery, TournamentQuery};
pub(super) use self::views::TournamentSummary;
use self::views::{Pairing, Tournament};
use super::ids::{PairedGameId, TournamentId};
use super::paging::{Page, Paging};
use crate::engine::{Example, Mode, SetupExt};
use crate::http::api::{
    Accept, Body, Created, Download, Drawn, IdempotencyKey, Json, Located, MayPlay, MayRead,
    NoContent, PageOrCsv, Path, Query, Retried, Section,
};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::save_file::GameFile;
use crate::service::{self, tournaments};

const TOURNAMENTS: &[Example] = &[
    Example::new(
        "round_robin",
        "All play all, once in each seat",
        r#"{"name":"Class 3B","format":"round_robin","games_per_pair":2}"#,
    ),
    Example::new(
        "swiss",
        "Five rated rounds",
        r#"{"name":"Club open","format":"swiss","rounds":5,"rated":true}"#,
    ),
];

pub(super) fn declare<M: Mode>(api: &mut Section<'_>) {
    if !M::Setup::has_queue() {
        return;
    }
    let all = format!("/v1/{}/tournaments", M::NAME);
    let one = format!("{all}/{{id}}");
    api.endpoint(Method::POST, &all, "create_tournament", "Make a tournament")
        .description("Pass its `id` on. No one is in it until they join, you included.")
        .examples(TOURNAMENTS)
        .leads_to(&[
            "get_tournament",
            "join_tournament",
            "start_tournament",
            "get_tournament_games",
        ])
        .errors([Code::TOO_MANY_TOURNAMENTS])
        .to(make::<M>, "The new tournament");
    api.endpoint(Method::GET, &one, "get_tournament", "A tournament's standings")
        .to(standings::<M>, "The tournament, and its standings");
    api.endpoint(Method::DELETE, &one, "call_off_tournament", "Call my tournament off")
        .description("No more rounds are paired. Games that are under way can still be finished.")
        .errors([Code::FORBIDDEN, Code::TOURNAMENT_OVER])
        .to(call_off::<M>, "It is cancelled");
    api.endpoint(Method::POST, &format!("{one}/players"), "join_tournament", "Join a tournament")
        .description("Your games will arrive on `/v1/stream`, and among your saved games.")
        .errors([
            Code::NOT_INVITED,
            Code::TOURNAMENT_FULL,
            Code::TOURNAMENT_STARTED,
            Code::TOURNAMENT_OVER,
            Code::TOO_MANY_GAMES,
            Code::STORAGE_FULL,
        ])
        .to(join::<M>, "The tournament, with you in it");
    api.endpoint(
        Method::DELETE,
        &format!("{one}/players"),
        "leave_tournament",
        "Withdraw from a tournament",
    )
    .description("After the start it is final, and quits your games in it.")
    .to(withdraw::<M>, "You are out of it");
    api.endpoint(Method::POST, &format!("{one}/start"), "start_tournament", "Start my tournament")
        .errors([Code::FORBIDDEN, Code::TOO_FEW_PLAYERS, Code::TOURNAMENT_OVER])
        .to(start::<M>, "The tournament, whose first round has begun");
    api.endpoint(
        Method::GET,
        &format!("{one}/games"),
        "get_tournament_games",
        "A tournament's pairings",
    )
    .to(games::<M>, "The pairings and their results, by round");
    api.endpoint(Method::GET, &format!("{one}/games/{{game}}"), "export_tournament_game", "Download a tournament's game")
        .description("With any player's token, a finished one can also be read like a game of your own, with its history and versions.")
        .errors([Code::STILL_SECRET])
        .to(export::<M>, "A file that `tablero verify` replays");
}

pub(super) fn declare_overview(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/tournaments", "list_tournaments", "My tournaments")
        .to(own, "Those that you made or joined, newest first");
}

fn whole(tournament: tournaments::Tournament) -> Result<Drawn<Tournament>, Problem> {
    Ok(Drawn(Tournament::new(tournament, &TournamentQuery::default().into())?))
}

async fn make<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Body(form): Body<NewTournament>,
    IdempotencyKey(idempotency_key): IdempotencyKey,
) -> Result<Created<Located<Retried<Drawn<Tournament>>>>, Problem> {
    let (made, replayed) =
        context.service.tournaments.make::<M>(&caller, form.into(), idempotency_key).await?;
    let path = format!("{}/v1/{}/tournaments/{}", context.base_path, M::NAME, made.record.id);
    Ok(Created(Located { path, reply: Retried { replayed, reply: whole(made)? } }))
}

async fn standings<M: Mode>(
    context: Data<Context>,
    Path(TournamentId(id)): Path<TournamentId>,
    Query(query): Query<TournamentQuery>,
    accept: Accept,
) -> Result<PageOrCsv<Drawn<Tournament>>, Problem> {
    let tournament = context.service.tournaments.read(M::NAME, id).await?;
    if accept.wants_csv(query.format) {
        return Ok(PageOrCsv::Csv(tables::standings(&tournament)));
    }
    Ok(PageOrCsv::Page(Drawn(Tournament::new(tournament, &query.into())?)))
}

async fn games<M: Mode>(
    context: Data<Context>,
    Path(TournamentId(id)): Path<TournamentId>,
    Query(TournamentGamesQuery { round, part }): Query<TournamentGamesQuery>,
    accept: Accept,
) -> Result<PageOrCsv<Json<Page<Pairing>>>, Problem> {
    let (tournament, round) =
        (context.service.tournaments.read(M::NAME, id).await?, round.map(usize::from));
    if accept.wants_csv(part.format) {
        return Ok(PageOrCsv::Csv(tables::games(&tournament, round)));
    }
    let page = service::Page::of_whole(
        tournaments::results_of(&tournament, round),
        &(id, round),
        &part.into(),
    )?;
    Ok(PageOrCsv::Page(Json(Page::of(page, Pairing::from))))
}

async fn export<M: Mode>(
    context: Data<Context>,
    Path(TournamentId(id)): Path<TournamentId>,
    Path(PairedGameId(game)): Path<PairedGameId>,
) -> Result<Download<Json<GameFile<M>>>, Problem> {
    let file = context.service.saves.export_from_tournament(id, game).await?.into();
    Ok(Download { name: format!("{}-{game}.json", M::NAME), reply: Json(file) })
}

async fn join<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(TournamentId(id)): Path<TournamentId>,
) -> Result<Drawn<Tournament>, Problem> {
    whole(context.service.tournaments.join(&caller, M::NAME, id).await?)
}

async fn withdraw<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(TournamentId(id)): Path<TournamentId>,
) -> Result<NoContent, Problem> {
    context.service.tournaments.withdraw(&caller, M::NAME, id).await?;
    Ok(NoContent)
}

async fn start<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(TournamentId(id)): Path<TournamentId>,
) -> Result<Drawn<Tournament>, Problem> {
    whole(context.service.tournaments.start(&caller, M::NAME, id).await?)
}

async fn call_off<M: Mode>(
    context: Data<Context>,
    MayPlay(caller): MayPlay,
    Path(TournamentId(id)): Path<TournamentId>,
) -> Result<NoContent, Problem> {
    context.service.tournaments.call_off(&caller, M::NAME, id).await?;
    Ok(NoContent)
}

async fn own(
    context: Data<Context>,
    MayRead(caller): MayRead,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<TournamentSummary>>, Problem> {
    let page = context.service.tournaments.own(&caller, &paging.into()).await?;
    Ok(Json(Page::of(page, TournamentSummary::from)))
}
