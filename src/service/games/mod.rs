//! Loading, creating and acting in games, committing their turns, and caching them.

mod act;
mod alerts;
mod cache;
mod change;
mod check;
mod commit;
mod create;
mod deadline;
mod invitations;
mod loaded;
mod loading;
mod log;
mod modes;
mod offers;
mod origin;
mod payload;
mod pending;
mod precondition;
mod replay;
mod server_turns;
mod summary;
mod tournament_game;
mod turn_activity;
mod undo;

use std::sync::Arc;

use tokio::sync::Notify;
use uuid::Uuid;

pub(crate) use self::act::ActionRequest;
pub(super) use self::cache::{Checkpoint, GameCache, Latest};
pub(super) use self::commit::Conditions;
pub(crate) use self::create::GameRequest;
pub(super) use self::create::known_rules;
pub(crate) use self::loaded::{Answer, Game};
pub(super) use self::loaded::{
    LoadedGame, may_show_dice, require_seat, rules_version_of, seen_as, setup_of, stage_of,
};
pub(super) use self::log::{LogEntry, action_of};
pub(crate) use self::modes::Modes;
pub(crate) use self::offers::OfferRequest;
pub(super) use self::origin::{GamePlan, Origin};
pub(super) use self::pending::PendingTurn;
pub(crate) use self::precondition::{Guards, Precondition};
pub(super) use self::replay::{LogReplay, PastVersion, Replayed, TurnToReplay};
pub(crate) use self::summary::{GameSummary, SeatResult, WaitingIn};
pub(super) use self::tournament_game::{TournamentGame, tournament_setup};
pub(super) use self::turn_activity::TurnActivity;
pub(crate) use self::undo::UndoRequest;
use super::presence::QueuePresence;
use super::rankings::Ratings;
use super::{Budget, Callers, Quotas};
use crate::keyed_locks::KeyedLocks;
use crate::store::Store;
use crate::store::cache_check::CacheChecker;
use crate::store::challenges::ChallengeStore;
use crate::store::games::GameStore;
use crate::store::invitations::InvitationStore;
pub(crate) use crate::store::records::{InvitationKind, OutBy, Parent, Status, UnrankedReason};
use crate::time::Clock;

/// Serialises this server's actions on one game, so that they do not race each other to the database.
type GameLocks = KeyedLocks<Uuid>;

pub(crate) struct Games {
    store: GameStore,
    challenges: ChallengeStore,
    invitations: InvitationStore,
    clock: Clock,
    callers: Arc<Callers>,
    quotas: Quotas,
    ratings: Ratings,
    presence: QueuePresence,
    locks: GameLocks,
    cache_checker: CacheChecker,
    /// Replays keep their checkpoints in it too, within the same budget.
    pub(super) cache: GameCache,
    pub(super) activity: TurnActivity,
    /// Notified when a tournament's game ends on this server.
    pub(super) tournament_results: Notify,
}

impl Games {
    pub(super) fn new(store: &Store, budget: Budget, callers: Arc<Callers>) -> Self {
        Self {
            store: store.games.clone(),
            challenges: store.challenges.clone(),
            invitations: store.invitations.clone(),
            clock: store.clock.clone(),
            callers,
            quotas: Quotas::new(store.games.clone(), budget),
            ratings: Ratings { games: store.games.clone(), rankings: store.rankings.clone() },
            presence: QueuePresence { store: store.games.clone(), clock: store.clock.clone() },
            locks: GameLocks::new(),
            cache_checker: store.cache_checker.clone(),
            cache: GameCache::new(budget),
            activity: TurnActivity::new(),
            tournament_results: Notify::new(),
        }
    }
}
