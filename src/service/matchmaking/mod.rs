//! Bringing people together: the lobby, invitations, blocks, joining, the queue and rematches.

mod blocks;
mod invitations;
mod join;
mod lobby;
mod queue;
mod rematch;

use std::sync::Arc;

pub(crate) use self::lobby::Invitation;
pub(crate) use self::queue::{Opponents, Pace};
use super::games::{Games, Modes};
use super::{Callers, Quotas};
use crate::store::Store;
use crate::store::accounts::AccountStore;
use crate::store::games::GameStore;
use crate::store::invitations::InvitationStore;
use crate::store::lobby::LobbyStore;
use crate::time::Clock;

pub(crate) struct Matchmaking {
    store: GameStore,
    lobby: LobbyStore,
    accounts: AccountStore,
    invitations: InvitationStore,
    clock: Clock,
    callers: Arc<Callers>,
    quotas: Quotas,
    games: Arc<Games>,
    modes: Modes,
}

impl Matchmaking {
    pub(super) fn new(
        store: &Store,
        callers: Arc<Callers>,
        quotas: Quotas,
        games: Arc<Games>,
        modes: Modes,
    ) -> Self {
        let Store { games: store, lobby, accounts, invitations, clock, .. } = store.clone();
        Self { store, lobby, accounts, invitations, clock, callers, quotas, games, modes }
    }
}
