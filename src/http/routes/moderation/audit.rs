//! The audit log.

use actix_web::http::Method;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::api::{Json, Query, Section};
use crate::http::context::Context;
use crate::http::problem::Problem;
use crate::http::routes::paging::{Page, PageItem, Paging};
use crate::schema::{Schemas, Scope};
use crate::service::moderation::{self, Moderator};
use crate::time::Time;

pub(super) fn declare(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/admin/audit", "get_audit", "Who did what")
        .to(list, "What admins and the command line have done, newest first");
}

#[derive(Deserialize, ToSchema)]
struct AuditQuery {
    /// Only what was done to the player with this id.
    player: Option<Uuid>,
    #[serde(flatten)]
    paging: Paging,
}

/// One thing that a moderator did.
#[derive(Serialize, ToSchema)]
struct AuditEntry {
    at: Time,
    action: AuditAction,
    /// The admin who did it. Null for the command line.
    #[schema(required)]
    actor: Option<AuditedPlayer>,
    /// Whom it was done to. Null if it was about an invitation.
    #[schema(required)]
    player: Option<AuditedPlayer>,
    /// The id of that invitation.
    #[schema(required)]
    invite: Option<Uuid>,
    /// The name that a `rename` replaced. This and `reason` are forgotten when the player is erased.
    #[schema(required)]
    old_name: Option<String>,
    #[schema(required)]
    reason: Option<String>,
}

/// A player in the audit log.
#[derive(Serialize, ToSchema)]
struct AuditedPlayer {
    id: Uuid,
    /// As it is now. Null once they are erased.
    #[schema(required)]
    name: Option<String>,
    /// Whether the account is marked as a program's.
    program: bool,
}

/// What a moderator did.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::http::routes) enum AuditAction {
    Rename,
    LockName,
    UnlockName,
    Suspend,
    LiftSuspension,
    IssueToken,
    GrantAdmin,
    RevokeAdmin,
    Remove,
    CreateInvite,
    RevokeInvite,
}

impl From<moderation::AuditAction> for AuditAction {
    fn from(action: moderation::AuditAction) -> Self {
        use moderation::AuditAction as Stored;
        match action {
            Stored::Rename => Self::Rename,
            Stored::LockName => Self::LockName,
            Stored::UnlockName => Self::UnlockName,
            Stored::Suspend => Self::Suspend,
            Stored::LiftSuspension => Self::LiftSuspension,
            Stored::IssueToken => Self::IssueToken,
            Stored::GrantAdmin => Self::GrantAdmin,
            Stored::RevokeAdmin => Self::RevokeAdmin,
            Stored::Remove => Self::Remove,
            Stored::CreateInvite => Self::CreateInvite,
            Stored::RevokeInvite => Self::RevokeInvite,
        }
    }
}

impl From<moderation::AuditEntry> for AuditEntry {
    fn from(entry: moderation::AuditEntry) -> Self {
        let moderation::AuditEntry { at, action, actor, player, invite, old_name, reason, .. } =
            entry;
        let named = |moderation::Mention { id, name, is_program }| AuditedPlayer {
            id,
            name,
            program: is_program,
        };
        Self {
            at,
            action: action.into(),
            actor: actor.map(named),
            player: player.map(named),
            invite,
            old_name,
            reason,
        }
    }
}

impl PageItem for AuditEntry {
    const PAGE: &'static str = "AuditLog";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}

async fn list(
    context: Data<Context>,
    by: Moderator,
    Query(AuditQuery { player, paging }): Query<AuditQuery>,
) -> Result<Json<Page<AuditEntry>>, Problem> {
    let page = context.service.moderation.audit_log(by, player, &paging.into()).await?;
    Ok(Json(Page::of(page, AuditEntry::from)))
}
