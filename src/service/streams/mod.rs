//! Live updates: a stream of one game, or of all of a player's games.

mod feed;
mod game_feed;
mod limits;
mod player_feed;

use std::sync::Arc;

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use self::limits::StreamLimits;
pub(crate) use self::player_feed::Notice;
use super::games::Games;
use super::presence::QueuePresence;
use super::{Budget, Callers};
use crate::keyed_locks::KeyedLocks;
use crate::store::Store;
use crate::store::games::GameStore;
use crate::time::Clock;

pub(crate) struct Streams {
    store: GameStore,
    clock: Clock,
    callers: Arc<Callers>,
    games: Arc<Games>,
    presence: QueuePresence,
    limits: StreamLimits,
    /// By player: when one of their streams of all games may next query them.
    next_polls: KeyedLocks<Uuid, Option<Instant>>,
    stopping: CancellationToken,
}

impl Streams {
    /// Every stream ends when `stopping` is cancelled.
    pub(super) fn new(
        store: &Store,
        budget: Budget,
        callers: Arc<Callers>,
        games: Arc<Games>,
        stopping: CancellationToken,
    ) -> Self {
        Self {
            store: store.games.clone(),
            clock: store.clock.clone(),
            callers,
            games,
            presence: QueuePresence { store: store.games.clone(), clock: store.clock.clone() },
            limits: StreamLimits::new(budget.streams),
            next_polls: KeyedLocks::new(),
            stopping,
        }
    }

    pub(super) fn count(&self) -> usize {
        self.limits.total()
    }
}
