//! A player's results and rated games, one by one.

use uuid::Uuid;

use super::{Duel, GameResult, Rankings};
use crate::service::page::Cursors;
use crate::service::{Error, Page, Paging, Player, Result};
use crate::store::rankings::ResultFilter;
use crate::store::records::ListCursor;

impl Rankings {
    /// A player's rated games, newest first.
    pub async fn duels_of(
        &self,
        id: Uuid,
        mode: Option<&str>,
        paging: &Paging,
    ) -> Result<Page<Duel>> {
        self.own_duels(&self.accounts.player(id).await?.ok_or(Error::NoSuchPlayer)?, mode, paging)
            .await
    }

    /// The same, even if they are suspended.
    pub async fn own_duels(
        &self,
        player: &Player,
        mode: Option<&str>,
        paging: &Paging,
    ) -> Result<Page<Duel>> {
        let cursors = Cursors::of(&("duels", player.id, mode));
        let before = cursors.read(paging)?.unwrap_or(i64::MAX);
        let mut items = self.store.duels_of(player.key, mode, before, paging.limit + 1).await?;
        let next = cursors.cut(&mut items, paging, |duel| duel.key);
        Ok(Page { items, next })
    }

    /// A player's results in ranked games, newest first.
    pub async fn results_of(
        &self,
        id: Uuid,
        mode: Option<&str>,
        paging: &Paging,
    ) -> Result<Page<GameResult>> {
        let player = self.accounts.player(id).await?.ok_or(Error::NoSuchPlayer)?;
        let cursors = Cursors::of(&("results", id, mode));
        let after = cursors.read(paging)?.unwrap_or(ListCursor::START);
        let mut results = self
            .store
            .results_of(
                player.key,
                ResultFilter { mode, with_challenges: false },
                after,
                paging.limit + 1,
            )
            .await?;
        let next = cursors.cut(&mut results, paging, |&(place, _)| place);
        Ok(Page { items: results.into_iter().map(|(_, result)| result).collect(), next })
    }
}
