//! Creating, playing, following and looking back on games.

mod act;
mod cache;
mod check;
mod commit;
mod cpu_usage;
mod create;
mod feed;
mod follow;
mod follow_all;
mod format;
mod history;
mod listing;
mod loaded;
mod loading;
mod locks;
mod log;
mod origin;
mod pending;
mod precondition;
mod presence;
mod queue;
mod quota;
mod rating;
mod registry;
mod rematch;
mod replay;
mod replay_limiter;
mod saves;
mod seating;
mod streams;
mod summary;
mod turn_clock;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

pub(crate) use self::act::ActionRequest;
use self::cache::GameCache;
pub(crate) use self::create::GameRequest;
pub(super) use self::create::known_rules;
pub(crate) use self::follow_all::Notice;
pub(crate) use self::history::{HistoryItem, HistoryQuery};
pub(super) use self::listing::public_page;
pub(super) use self::loaded::LoadedGame;
pub(crate) use self::loaded::{Answer, Game};
use self::locks::Locks;
pub(super) use self::origin::{GamePlan, Origin};
pub(crate) use self::precondition::Precondition;
pub(crate) use self::queue::Pace;
pub(crate) use self::quota::Storage;
pub(crate) use self::registry::Modes;
use self::replay_limiter::{ReplayLimiter, ReplayPermit};
pub(crate) use self::saves::{
    Export, ForkRequest, LogSize, Move, PruneRequest, Pruned, Transcript,
};
use self::streams::OpenStreams;
pub(crate) use self::summary::{GameSummary, SeatResult, WaitingIn};
#[cfg(test)]
pub(super) use self::turn_clock::Damaged;
pub(super) use self::turn_clock::TurnClock;
use super::{Budget, Callers};
use crate::store::Store;
use crate::store::cache_check::CacheChecker;
use crate::store::challenges::ChallengeStore;
use crate::store::games::GameStore;
pub(crate) use crate::store::games::{GameFilter, GameOrder, Order};
pub(crate) use crate::store::records::{OutBy, Parent, Status, UnrankedReason};
use crate::time::Clock;

/// Bounds work that no request is waiting on, since a database that has gone silent gives no error.
const LONGEST_LOOK: Duration = Duration::from_secs(10);

pub(crate) struct Games {
    store: GameStore,
    challenges: ChallengeStore,
    cache_checker: CacheChecker,
    cache: GameCache,
    /// So that this server's actions on one game do not race each other to the database.
    game_locks: Locks<Uuid>,
    stored_bytes_a_player: Option<i64>,
    clock: Clock,
    callers: Arc<Callers>,
    streams: OpenStreams,
    /// By player: when one of their streams of all games may next read them.
    next_looks: Locks<Uuid, Option<Instant>>,
    replays: ReplayLimiter,
    /// Rung when there is a discarded game to clear.
    pub(super) discards: Notify,
    pub(super) stopping: CancellationToken,
}

impl Games {
    pub(super) fn new(store: &Store, budget: Budget, clock: Clock, callers: Arc<Callers>) -> Self {
        Self {
            store: store.games.clone(),
            challenges: store.challenges.clone(),
            cache_checker: store.cache_checker.clone(),
            cache: GameCache::new(budget),
            game_locks: Locks::new(),
            stored_bytes_a_player: budget.stored_bytes_a_player(),
            clock,
            callers,
            streams: OpenStreams::new(budget.streams),
            next_looks: Locks::new(),
            replays: ReplayLimiter::new(),
            discards: Notify::new(),
            stopping: CancellationToken::new(),
        }
    }

    /// Ends the streams and the background work, which would otherwise keep the server from stopping.
    pub fn stop(&self) {
        self.stopping.cancel();
    }

    pub(super) fn open_streams(&self) -> usize {
        self.streams.total()
    }
}
