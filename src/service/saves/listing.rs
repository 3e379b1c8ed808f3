//! A player's list of saved games.

use super::{GameFilter, Saves};
use crate::service::games::GameSummary;
use crate::service::page::Cursors;
use crate::service::text::for_searching;
use crate::service::{Caller, Page, Paging, Result};
use crate::store::records::ListCursor;

impl Saves {
    pub async fn list(
        &self,
        caller: &Caller,
        filter: GameFilter<'_>,
        paging: &Paging,
    ) -> Result<Page<GameSummary>> {
        let sought = filter.label.map(for_searching).filter(|sought| !sought.is_empty());
        let filter = GameFilter { label: sought.as_deref(), ..filter };
        let (player, cursors) = (&caller.player, Cursors::of(&(caller.player.id, filter)));
        let after = cursors.read(paging)?.unwrap_or(ListCursor::START);
        let mut games = self.store.games_of(player.key, filter, after, paging.limit + 1).await?;
        for record in games.iter_mut().filter_map(|listed| listed.game.as_mut().ok()) {
            self.games.close_challenge_if_due(record).await?;
        }
        Ok(GameSummary::page(games, &cursors, paging, |game, state| {
            let summary = GameSummary::of(&game, game.seat_of(player))?;
            let progress = state.and_then(|state| self.modes.progress(game, state, player));
            Ok(GameSummary { progress: progress.unwrap_or_default(), ..summary })
        }))
    }
}
