//! Lists of games.

use serde::Deserialize;
use utoipa::ToSchema;

use super::game::seat_of;
use super::page::{Cursors, Page, Paging};
use super::placeholder::AnyModeName;
use super::{Caller, Error, GameSummary, Player, Result, Service};
use crate::store::{Bookmark, GameFilter, Listed, Status};

#[derive(Debug, Deserialize, ToSchema)]
pub(crate) struct SavedGamesQuery {
    /// Only games of this mode.
    #[schema(value_type = Option<AnyModeName>)]
    pub mode: Option<String>,
    /// Only games with this status.
    pub status: Option<Status>,
    #[serde(flatten)]
    pub paging: Paging,
}

impl Service {
    /// The caller's games, last played first.
    pub async fn saved_games(
        &self,
        caller: &Caller,
        query: &SavedGamesQuery,
    ) -> Result<Page<GameSummary>> {
        let SavedGamesQuery { mode, status, paging } = query;
        let cursors = Cursors::of(&(caller.player.id, mode, status));
        let after = cursors.read(paging)?.unwrap_or(Bookmark::START);
        let filter = GameFilter { mode: mode.as_deref(), status: *status };
        let games = self.store.games_of(caller.player.key, filter, after, paging.limit + 1).await?;
        Ok(page_of(games, &cursors, paging, Some(&caller.player)))
    }

    /// A mode's listed games that are waiting for people, the latest first.
    pub async fn lobby(&self, mode: &str, paging: &Paging) -> Result<Page<GameSummary>> {
        let cursors = Cursors::of(&("lobby", mode));
        let after = cursors.read(paging)?.unwrap_or(Bookmark::START);
        Ok(page_of(self.store.lobby(mode, after, paging.limit + 1).await?, &cursors, paging, None))
    }
}

fn page_of(
    mut games: Vec<Listed>,
    cursors: &Cursors,
    paging: &Paging,
    viewer: Option<&Player>,
) -> Page<GameSummary> {
    let next = cursors.cut(&mut games, paging, |listed| listed.place);
    let readable = games.into_iter().filter_map(|Listed { game, .. }| {
        let summarize =
            |game| GameSummary::of(&game, viewer.and_then(|viewer| seat_of(&game, viewer)));
        let summary = game.map_err(Error::from).and_then(summarize);
        summary
            .inspect_err(|error| tracing::error!(cause = error.cause(), "a game is unreadable"))
            .ok()
    });
    Page { items: readable.collect(), next }
}
