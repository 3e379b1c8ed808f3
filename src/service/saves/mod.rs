//! What can be done with a save beside playing on: listing, replaying, undoing, copying, exporting, labelling,
//! sharing and deleting it.

mod cleaner;
mod copies;
mod cpu_usage;
mod export;
mod history;
mod label_share_delete;
mod list_cache;
mod listing;
mod log_reader;
mod past;
mod replay_limiter;
mod transcript;
mod versions;

use std::sync::Arc;

pub(crate) use self::cleaner::{Cleaner, PruneRequest, Pruned};
pub(crate) use self::copies::{ForkRequest, LogSize};
pub(crate) use self::export::Export;
pub(crate) use self::history::{HistoryItem, HistoryQuery};
use self::list_cache::ListCache;
use self::replay_limiter::ReplayLimiter;
pub(crate) use self::transcript::{Move, Transcript};
use super::games::{Games, Modes};
use super::{Budget, Callers, Quotas};
use crate::store::Store;
use crate::store::games::GameStore;
pub(crate) use crate::store::games::{GameFilter, GameOrder, Order};
use crate::time::Clock;

pub(crate) struct Saves {
    store: GameStore,
    clock: Clock,
    callers: Arc<Callers>,
    quotas: Quotas,
    games: Arc<Games>,
    modes: Modes,
    lists: ListCache,
    replays: ReplayLimiter,
    pub(super) cleaner: Arc<Cleaner>,
}

impl Saves {
    pub(super) fn new(
        store: &Store,
        budget: Budget,
        callers: Arc<Callers>,
        quotas: Quotas,
        games: Arc<Games>,
        modes: Modes,
    ) -> Self {
        Self {
            store: store.games.clone(),
            clock: store.clock.clone(),
            lists: ListCache::new(store.list_checker.clone(), budget),
            replays: ReplayLimiter::new(games.activity.clone()),
            cleaner: Arc::new(Cleaner::new(store.games.clone(), store.clock.clone())),
            callers,
            quotas,
            games,
            modes,
        }
    }
}
