//! Tournaments: making and joining one, pairing its rounds, and its standings.

mod entry;
mod pairing;
mod rounds;
mod standings;

use std::sync::Arc;

use uuid::Uuid;

pub(crate) use self::rounds::rounds_of;
pub(crate) use self::standings::{PairedResult, Standing, results_of, standings_of};
use super::games::{Games, Modes};
use super::page::Cursors;
use super::{Caller, Callers, Error, Page, Paging, Quotas, Result};
use crate::store::Store;
use crate::store::accounts::AccountStore;
use crate::store::tournaments::TournamentStore;
pub(crate) use crate::store::tournaments::{
    Format, Status, Terms, Tournament, TournamentRecord, Withdrawal,
};
use crate::time::Clock;

pub(crate) struct Tournaments {
    store: TournamentStore,
    accounts: AccountStore,
    clock: Clock,
    callers: Arc<Callers>,
    quotas: Quotas,
    games: Arc<Games>,
    modes: Modes,
}

impl Tournaments {
    pub(super) fn new(
        store: &Store,
        callers: Arc<Callers>,
        quotas: Quotas,
        games: Arc<Games>,
        modes: Modes,
    ) -> Self {
        let Store { tournaments: store, accounts, clock, .. } = store.clone();
        Self { store, accounts, clock, callers, quotas, games, modes }
    }

    pub async fn read(&self, mode: &'static str, id: Uuid) -> Result<Tournament> {
        let found = self.store.tournament(id).await?.filter(|found| found.record.mode == mode);
        found.ok_or(Error::NoSuchTournament(mode))
    }

    /// Those that the caller made or joined, newest first.
    pub async fn own(&self, caller: &Caller, paging: &Paging) -> Result<Page<TournamentRecord>> {
        let cursors = Cursors::of(&("tournaments", caller.player.id));
        let before = cursors.read(paging)?.unwrap_or(i64::MAX);
        let mut items = self.store.of_player(caller.player.key, before, paging.limit + 1).await?;
        let next = cursors.cut(&mut items, paging, |tournament| tournament.key);
        Ok(Page { items, next })
    }
}
