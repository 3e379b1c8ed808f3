//! What admins do through the API, and the operator through the command line.

mod invites;
mod players;

use std::sync::Arc;

use tokio::sync::Notify;
use uuid::Uuid;

pub(crate) use self::invites::{InviteRequest, MOST_USES};
pub(crate) use self::players::{ModeratedPlayer, PlayerRequest};
use super::accounts::Accounts;
use super::games::{Games, Modes};
use super::page::Cursors;
use super::{Caller, Error, Page, Paging, Quotas, Result};
use crate::store::Store;
use crate::store::moderation::{self as stored, Auditing, ModerationStore, Refused};
pub(crate) use crate::store::moderation::{AuditAction, AuditEntry, Invite, InviteStatus, Mention};
use crate::time::Clock;

/// Proof that a request may moderate.
#[derive(Clone, Copy)]
pub(crate) struct Moderator(stored::Actor);

impl Moderator {
    pub const OPERATOR: Self = Self(stored::Actor::CommandLine);

    pub fn of(caller: &Caller) -> Result<Self> {
        let admin = Self(stored::Actor::Admin { id: caller.player.id, token: caller.token });
        caller.is_admin().then_some(admin).ok_or(Error::NotAdmin)
    }

    fn is(self, player: Uuid) -> bool {
        matches!(self.0, stored::Actor::Admin { id, .. } if id == player)
    }
}

pub(crate) struct Moderation {
    store: ModerationStore,
    clock: Clock,
    quotas: Quotas,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    modes: Modes,
    /// Notified when a suspended player's games could not all be quit at once.
    suspensions: Notify,
}

impl Moderation {
    pub(super) fn new(
        store: &Store,
        quotas: Quotas,
        accounts: Arc<Accounts>,
        games: Arc<Games>,
        modes: Modes,
    ) -> Self {
        Self {
            store: store.moderation.clone(),
            clock: store.clock.clone(),
            quotas,
            accounts,
            games,
            modes,
            suspensions: Notify::new(),
        }
    }

    /// Newest first, of everything or of one player.
    pub async fn audit_log(
        &self,
        _: Moderator,
        player: Option<Uuid>,
        paging: &Paging,
    ) -> Result<Page<AuditEntry>> {
        let cursors = Cursors::of(&("audit", player));
        let before = cursors.read(paging)?.unwrap_or(i64::MAX);
        let mut items = self.store.audit_log(player, before, paging.limit + 1).await?;
        let next = cursors.cut(&mut items, paging, |entry| entry.key);
        Ok(Page { items, next })
    }

    fn auditing(&self, Moderator(actor): Moderator) -> Auditing {
        Auditing { actor, now: self.clock.now() }
    }
}

impl From<Refused> for Error {
    fn from(refused: Refused) -> Self {
        match refused {
            Refused::NoLongerAdmin => Self::NotAdmin,
            Refused::NoSuchPlayer => Self::NoSuchPlayer,
            Refused::NoSuchInvite => Self::NoSuchInvite,
            Refused::NameTaken(_) => Self::NameTaken,
            Refused::PlayerIsAdmin => {
                Self::ForTheOperator("No admin can issue a token for an admin.")
            }
        }
    }
}
