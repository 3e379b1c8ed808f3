//! The use cases. No HTTP and no SQL; each is written once, for any mode.

mod accounts;
mod act;
mod chores;
mod create;
mod deadlines;
mod draft;
mod error;
mod follow;
mod game;
mod history;
mod join;
mod leaderboard;
mod listing;
mod live;
mod modes;
mod name;
mod operator;
mod page;
mod password;
pub(crate) mod placeholder;
mod stats;
#[cfg(test)]
mod tests;
mod tokens;

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;
use uuid::{NoContext, Uuid};

pub(crate) use self::accounts::{AccountChange, SignUp};
pub(crate) use self::act::{ActionRequest, Answer};
pub(crate) use self::create::GameOptions;
pub(crate) use self::error::Error;
pub(crate) use self::follow::Update;
pub(crate) use self::game::{Game, GameResult, GameSummary, SeatResult};
pub(crate) use self::history::{HistoryItem, HistoryQuery};
pub(crate) use self::leaderboard::{Leaderboard, LeaderboardQuery};
pub(crate) use self::listing::SavedGamesQuery;
pub(crate) use self::modes::{ModeInfo, modes};
pub(crate) use self::operator::Activity;
pub(crate) use self::page::Paging;
pub(crate) use self::stats::{ModeStatistics, PlayerStatistics};
pub(crate) use self::tokens::{Caller, LogIn, Session};
pub(crate) use crate::store::Player;
use crate::store::{Store, TokenHash};
use crate::time::Clock;

type Result<T, E = Error> = std::result::Result<T, E>;

/// A game's last known state, of whichever mode. Its lock lines up this process's actions on it.
type Slot = Arc<Mutex<Option<Box<dyn Any + Send + Sync>>>>;

/// Bounds work that no request is waiting on, since a database that has gone silent gives no error.
const LONGEST_LOOK: Duration = Duration::from_secs(10);
const CACHED_GAMES: usize = 2048;
const CACHED_TOKENS: usize = 8192;

/// The caches only save reads for actions that succeed. A commit checks all that they assumed, and
/// every other answer comes from the database, so other processes may write to it too.
pub(crate) struct Service {
    store: Store,
    clock: Clock,
    games: Cache<Uuid, Slot>,
    callers: Cache<TokenHash, Caller>,
    passwords: password::Hasher,
    streams: follow::OpenStreams,
    stopping: CancellationToken,
}

impl Service {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self {
            store,
            clock,
            games: Cache::new(CACHED_GAMES),
            callers: Cache::new(CACHED_TOKENS),
            passwords: password::Hasher::new(),
            streams: follow::OpenStreams::default(),
            stopping: CancellationToken::new(),
        }
    }

    /// Succeeds while the server can take actions.
    pub async fn check_health(&self) -> Result<()> {
        Ok(self.store.check_health().await?)
    }

    /// Ends the streams and the turn clock, which would otherwise keep the server from stopping.
    pub fn stop(&self) {
        self.stopping.cancel();
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}

/// An id that sorts by time, yet has 74 random bits: a game's id is also its invitation.
fn new_id() -> Uuid {
    Uuid::new_v7(uuid::Timestamp::now(NoContext))
}

/// 256 bits from the system's generator, in hexadecimal.
fn new_secret() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}
