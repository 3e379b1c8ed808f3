//! Lists of games.

use std::collections::BTreeMap;

use super::{GameFilter, GameOrder, GameSummary, Games, Modes};
use crate::service::page::Cursors;
use crate::service::{Caller, Error, Page, Paging, Player, Result};
use crate::store::records::{GameRecord, ListCursor, Listed, Payload};

impl Games {
    pub async fn saved(
        &self,
        modes: &Modes,
        caller: &Caller,
        filter: GameFilter<'_>,
        paging: &Paging,
    ) -> Result<Page<GameSummary>> {
        let GameFilter { mode, status, your_turn, order } = filter;
        let mut cursors = Cursors::of(&(caller.player.id, mode, status));
        if your_turn.is_some() || order != GameOrder::LastPlayed {
            cursors = cursors.and(&(your_turn, order));
        }
        let after = cursors.read(paging)?.unwrap_or(ListCursor::START);
        let mut games =
            self.store.games_of(caller.player.key, filter, after, paging.limit + 1).await?;
        for record in games.iter_mut().filter_map(|listed| listed.game.as_mut().ok()) {
            self.close_challenge_if_due(record).await?;
        }
        Ok(page_of(games, &cursors, paging, |game, state| {
            let summary = GameSummary::of(&game, game.seat_of(&caller.player))?;
            let progress = state.and_then(|state| modes.progress(game, state, &caller.player));
            Ok(GameSummary { progress, ..summary })
        }))
    }

    /// By mode, for each that has any.
    pub(in crate::service) async fn count_unfinished(
        &self,
        player: &Player,
    ) -> Result<BTreeMap<String, i64>> {
        Ok(self.store.count_unfinished(player.key).await?.into_iter().collect())
    }
}

/// A page of games as someone with no seat in them sees them.
pub(in crate::service) fn public_page(
    games: Vec<Listed>,
    cursors: &Cursors,
    paging: &Paging,
) -> Page<GameSummary> {
    page_of(games, cursors, paging, |game, _| GameSummary::of(&game, None))
}

fn page_of(
    mut games: Vec<Listed>,
    cursors: &Cursors,
    paging: &Paging,
    summarize: impl Fn(GameRecord, Option<Payload>) -> Result<GameSummary>,
) -> Page<GameSummary> {
    let next = cursors.cut(&mut games, paging, |listed| listed.place);
    let readable = games.into_iter().filter_map(|Listed { game, state, name, .. }| {
        let summary = game.map_err(Error::internal).and_then(|game| summarize(game, state));
        summary
            .inspect_err(|error| tracing::error!(cause = error.cause(), "{name} is unreadable"))
            .ok()
    });
    Page { items: readable.collect(), next }
}
