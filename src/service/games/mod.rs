//! Creating, playing, following and looking back on games.

mod act;
mod checkpoints;
mod commit;
mod create;
mod entering;
mod feed;
mod follow;
mod follow_all;
mod format;
mod history;
mod hosted;
mod lane;
mod listing;
mod loaded;
mod loading;
mod log;
mod pending;
mod presence;
mod queue;
mod rating;
mod registry;
mod rematch;
mod saves;
mod seating;
mod streams;
mod summary;
mod turn_clock;
mod verify;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

pub(crate) use self::act::ActionRequest;
pub(crate) use self::create::NewGame;
pub(super) use self::create::known_rules;
pub(super) use self::entering::Entry;
pub(crate) use self::follow_all::Notice;
pub(crate) use self::history::{HistoryItem, HistoryQuery};
pub(crate) use self::hosted::{HostedMode, ModeInfo};
use self::lane::Lane;
pub(super) use self::listing::public_page;
pub(crate) use self::loaded::{Answer, Game};
pub(crate) use self::queue::Pace;
pub(crate) use self::registry::Modes;
pub(crate) use self::saves::{Export, ForkRequest, Move, Transcript};
use self::streams::OpenStreams;
pub(crate) use self::summary::{GameSummary, SeatResult, WaitingIn};
#[cfg(test)]
pub(super) use self::turn_clock::Damaged;
pub(super) use self::turn_clock::TurnClock;
use super::Callers;
use crate::store::games::GameStore;
pub(crate) use crate::store::games::{GameFilter, GameOrder, Order};
pub(crate) use crate::store::records::{OutBy, Parent, Status, UnrankedReason};
use crate::time::Clock;

/// Bounds work that no request is waiting on, since a database that has gone silent gives no error.
const LONGEST_LOOK: Duration = Duration::from_secs(10);

pub(crate) struct Games {
    store: GameStore,
    clock: Clock,
    callers: Arc<Callers>,
    streams: OpenStreams,
    replays: Lane,
    /// Rung when there is a discarded game to clear.
    pub(super) discards: Notify,
    pub(super) stopping: CancellationToken,
}

impl Games {
    pub(super) fn new(store: GameStore, clock: Clock, callers: Arc<Callers>) -> Self {
        Self {
            store,
            clock,
            callers,
            streams: OpenStreams::default(),
            replays: Lane::new(),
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
