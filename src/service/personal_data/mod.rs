//! All that the server holds about one player, read a part at a time.

mod game;

use std::sync::Arc;

use uuid::Uuid;

pub(crate) use self::game::SeenTurn;
use super::moderation::AuditEntry;
use super::page::Cursors;
use super::rankings::GameResult;
use super::saves::Saves;
use super::{Caller, Error, Page, Paging, Result};
use crate::store::Store;
pub(crate) use crate::store::rankings::ModeRating;
use crate::store::rankings::ResultFilter;
use crate::store::records::{Account, ListCursor};

pub(crate) struct PersonalData {
    store: Store,
    saves: Arc<Saves>,
}

impl PersonalData {
    pub(super) fn new(store: &Store, saves: Arc<Saves>) -> Self {
        Self { store: store.clone(), saves }
    }

    /// It fails once the caller's token is revoked.
    pub async fn account(&self, caller: &Caller) -> Result<Account> {
        Ok(self.store.accounts.holder_of(&caller.token).await?.ok_or(Error::UnknownToken)?.account)
    }

    pub async fn ratings(&self, caller: &Caller) -> Result<Vec<ModeRating>> {
        Ok(self.store.rankings.ratings_of(caller.player.key).await?)
    }

    /// Those of challenges too, newest first.
    pub async fn results(&self, caller: &Caller, paging: &Paging) -> Result<Page<GameResult>> {
        let (cursors, all) =
            (Cursors::of(&"own results"), ResultFilter { mode: None, with_challenges: true });
        let after = cursors.read(paging)?.unwrap_or(ListCursor::START);
        let mut results =
            self.store.rankings.results_of(caller.player.key, all, after, paging.limit + 1).await?;
        let next = cursors.cut(&mut results, paging, |&(place, _)| place);
        Ok(Page { items: results.into_iter().map(|(_, result)| result).collect(), next })
    }

    /// What moderators have done to the caller, newest first.
    pub async fn moderation(&self, caller: &Caller, paging: &Paging) -> Result<Page<AuditEntry>> {
        let cursors = Cursors::of(&"own audit");
        let before = cursors.read(paging)?.unwrap_or(i64::MAX);
        let mut items = self
            .store
            .moderation
            .audit_log(Some(caller.player.id), before, paging.limit + 1)
            .await?;
        let next = cursors.cut(&mut items, paging, |entry| entry.key);
        Ok(Page { items, next })
    }

    pub async fn game_ids(&self, caller: &Caller) -> Result<Vec<Uuid>> {
        Ok(self.store.games.ids_of(caller.player.key).await?)
    }
}
