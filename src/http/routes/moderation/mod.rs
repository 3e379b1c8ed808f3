//! What only an admin may do.

mod audit;
mod invites;
mod players;

pub(super) use self::audit::AuditAction;
pub(super) use self::players::AccountDetails;
use crate::http::api::Section;

pub(super) fn declare(api: &mut Section<'_>) {
    players::declare(api);
    invites::declare(api);
    audit::declare(api);
}
