//! Leaderboards and statistics. They need no token.

mod drawing;
mod forms;
mod views;

use actix_web::http::Method;
use actix_web::web::Data;

use self::forms::LeaderboardQuery;
use self::views::{Leaderboard, ModeStatistics, PlayerStatistics};
use super::ids::PlayerId;
use crate::engine::Mode;
use crate::http::api::{Drawn, Json, ModeSection, Path, Query, Section};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};

pub(super) fn declare<M: Mode>(api: &mut ModeSection<'_, M>) {
    let mode = format!("/v1/{}", M::NAME);
    api.endpoint(Method::GET, &format!("{mode}/leaderboard"), "get_leaderboard", "The leaderboard")
        .description("Ranked games only. Values are rounded to three decimals.")
        .errors([Code::NOT_FOUND])
        .to(leaderboard::<M>, "A page of the board, highest first");
    api.endpoint(Method::GET, &format!("{mode}/stats"), "get_stats", "Everyone's averages")
        .to(mode_statistics::<M>, "The averages across players");
}

pub(super) fn declare_overview<S: 'static>(api: &mut Section<'_, S>) {
    api.endpoint(Method::GET, "/v1/players/{id}/stats", "get_player_stats", "A player's record")
        .to(player_statistics, "Their averages beside everyone's, by mode");
}

async fn leaderboard<M: Mode>(
    context: Data<Context>,
    Query(asked): Query<LeaderboardQuery>,
) -> Result<Drawn<Leaderboard>, Problem> {
    let (aggregate, query) = (asked.aggregate, asked.of_mode::<M>());
    let board = context.service.rankings.leaderboard(&query).await?;
    Ok(Drawn(Leaderboard {
        mode: query.mode,
        metric: query.metric,
        aggregate,
        period: query.period,
        players: board.players,
        average_across_players: board.average,
        items: board.page.items.into_iter().map(Into::into).collect(),
        next: board.page.next,
    }))
}

async fn mode_statistics<M: Mode>(context: Data<Context>) -> Result<Json<ModeStatistics>, Problem> {
    Ok(Json(context.service.rankings.mode_statistics(M::NAME).await?.into()))
}

async fn player_statistics(
    context: Data<Context>,
    Path(PlayerId(id)): Path<PlayerId>,
) -> Result<Json<PlayerStatistics>, Problem> {
    let (player, by_mode) = context.service.rankings.player_statistics(id).await?;
    let modes = by_mode.into_iter().map(|(mode, own)| (mode, own.into())).collect();
    Ok(Json(PlayerStatistics { player: player.into(), modes }))
}
