//! Leaderboards and statistics. They need no token.

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};

use crate::engine::Mode;
use crate::http::api::Api;
use crate::http::call::Call;
use crate::http::problem::Code;
use crate::http::reply::{self, Reply};
use crate::service::{Leaderboard, LeaderboardQuery, ModeStatistics, PlayerStatistics};

pub(super) fn declare<M: Mode>(api: &mut Api) {
    api.endpoint(
        Method::GET,
        &format!("/v1/{}/leaderboard", M::NAME),
        "get_leaderboard",
        "The leaderboard",
    )
    .description("Ranked games only. Values are rounded to three decimals.")
    .query::<LeaderboardQuery>()
    .returns_drawable::<Leaderboard>(StatusCode::OK, "A page of the board, highest first")
    .errors([Code::NOT_FOUND])
    .to(leaderboard::<M>);
    api.endpoint(
        Method::GET,
        &format!("/v1/{}/stats", M::NAME),
        "get_stats",
        "Everyone's averages",
    )
    .returns::<ModeStatistics>(StatusCode::OK, "The averages across players")
    .to(async |call| reply::ok(&call.service.mode_statistics(M::NAME).await?));
}

pub(super) fn declare_overview(api: &mut Api) {
    api.endpoint(Method::GET, "/v1/players/{id}/stats", "get_player_stats", "A player's record")
        .id_of("The player's `id`")
        .returns::<PlayerStatistics>(StatusCode::OK, "Their averages beside everyone's, by mode")
        .to(async |call| reply::ok(&call.service.player_statistics(call.id()).await?));
}

async fn leaderboard<M: Mode>(call: Call) -> Reply {
    let board = call.service.leaderboard::<M>(&call.query()?).await?;
    reply::negotiated(&call, &mut HttpResponse::Ok(), &board)
}
