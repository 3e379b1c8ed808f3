//! Lists of games.

use std::collections::BTreeMap;

use super::{GameFilter, GameSummary, Games};
use crate::service::page::Cursors;
use crate::service::{Caller, Error, Page, Paging, Player, Result};
use crate::store::records::{Bookmark, GameRecord, Listed};

impl Games {
    /// The caller's games, last played first.
    pub async fn saved(
        &self,
        caller: &Caller,
        filter: GameFilter<'_>,
        paging: &Paging,
    ) -> Result<Page<GameSummary>> {
        let cursors = Cursors::of(&(caller.player.id, filter.mode, filter.status));
        let after = cursors.read(paging)?.unwrap_or(Bookmark::START);
        let games = self.store.games_of(caller.player.key, filter, after, paging.limit + 1).await?;
        Ok(page_of(games, &cursors, paging, Some(&caller.player)))
    }

    /// By mode, for each that has any.
    pub(in crate::service) async fn count_unfinished(
        &self,
        player: &Player,
    ) -> Result<BTreeMap<String, i64>> {
        Ok(self.store.count_unfinished(player.key).await?.into_iter().collect())
    }
}

pub(in crate::service) fn page_of(
    mut games: Vec<Listed>,
    cursors: &Cursors,
    paging: &Paging,
    viewer: Option<&Player>,
) -> Page<GameSummary> {
    let next = cursors.cut(&mut games, paging, |listed| listed.place);
    let readable = games.into_iter().filter_map(|Listed { game, name, .. }| {
        let summarize = |game: GameRecord| {
            GameSummary::of(&game, viewer.and_then(|viewer| game.seat_of(viewer)))
        };
        let summary = game.map_err(Error::internal).and_then(summarize);
        summary
            .inspect_err(|error| tracing::error!(cause = error.cause(), "{name} is unreadable"))
            .ok()
    });
    Page { items: readable.collect(), next }
}
