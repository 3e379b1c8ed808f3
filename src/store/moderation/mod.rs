//! What admins and the operator do to players and invitations. Each change is audited in the commit that makes it.

mod audit;
mod invites;
mod players;

use std::sync::Arc;

pub(crate) use self::audit::{Actor, AuditAction, AuditEntry, Auditing, Mention, Refused};
pub(crate) use self::invites::{Invite, InviteStatus, NewInvite};
pub(crate) use self::players::{ListedAccount, PlayerChange};
use super::database::Database;

#[derive(Clone)]
pub(crate) struct ModerationStore(pub(super) Arc<Database>);
