//! Every endpoint: its declaration, and beside it its handler.

mod company;
mod games;
mod leaderboards;
mod players;
mod server;
mod soldados;

use serde_json::Value;

use super::api::Api;
use super::problem::{Code, Problem};
use super::reply::Reply;
use crate::catalog::{ModeVisitor, for_each_mode};
use crate::engine::Mode;
use crate::service::{GameSummary, modes};

pub(super) fn api() -> Api {
    let mut api = Api::default();
    api.section("players", "Start here: sign up for a token.");
    players::declare(&mut api);

    let mut mode_routes = ModeRoutes { api: &mut api, summaries: Vec::new() };
    for_each_mode(&mut mode_routes);
    let summaries = mode_routes.summaries;
    soldados::declare(&mut api);

    api.section("overview", "Across the modes: what there is to play, your saves and your record.");
    games::declare_overview(&mut api, &summaries);
    leaderboards::declare_overview(&mut api);

    api.section("server", "For whoever runs the server.");
    server::declare(&mut api);
    api
}

struct ModeRoutes<'a> {
    api: &'a mut Api,
    /// Each mode's schema for a game in a list.
    summaries: Vec<Value>,
}

impl ModeVisitor for ModeRoutes<'_> {
    fn visit<M: Mode>(&mut self) {
        self.api.mode_section::<M>();
        games::declare::<M>(self.api);
        company::declare::<M>(self.api);
        leaderboards::declare::<M>(self.api);
        self.summaries.push(self.api.schema::<GameSummary>());
    }
}

pub(super) async fn not_found() -> Reply {
    let names: Vec<&str> = modes().iter().map(|mode| mode.mode).collect();
    let detail = format!(
        "No route has this path. Games are under /v1/MODE/games, where MODE is one of: {}. \
         /docs lists every route.",
        names.join(", ")
    );
    Err(Problem::new(Code::NOT_FOUND, detail))
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_types_share_a_schema_name() {
        assert_eq!(super::api().schemas.clashes, [].into());
    }
}
