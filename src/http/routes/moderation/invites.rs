//! Invitations to sign up.

use actix_web::http::Method;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::Example;
use crate::http::api::{Body, Created, Json, NoContent, Path, Query, Section};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::http::routes::ids::InviteId;
use crate::http::routes::paging::{Page, PageItem, Paging};
use crate::schema::{Schemas, Scope};
use crate::service::moderation::{self, InviteRequest, Moderator};
use crate::time::Time;

const EXAMPLES: &[Example] = &[
    Example::new("class", "One code for a class", r#"{"uses":30}"#),
    Example::new("named", "For one person, under a locked name", r#"{"name":"María Pérez"}"#),
];

pub(super) fn declare(api: &mut Section<'_>) {
    api.endpoint(Method::POST, "/v1/admin/invites", "create_invite", "Make an invitation")
        .examples(EXAMPLES)
        .errors([Code::NAME_TAKEN])
        .to(create, "The invitation, with its code");
    api.endpoint(Method::GET, "/v1/admin/invites", "list_invites", "List the invitations")
        .to(list, "All of them, newest first");
    api.endpoint(Method::DELETE, "/v1/admin/invites/{id}", "revoke_invite", "Revoke an invitation")
        .to(revoke, "It can no longer be used. Those who have used it stay");
}

/// An invitation to sign up.
#[derive(Deserialize, ToSchema)]
struct NewInvite {
    /// How many accounts it can make. One unless set.
    #[schema(minimum = 1, maximum = 10000)]
    uses: Option<u32>,
    /// The name that it gives, locked. No one else can take that name meanwhile.
    name: Option<String>,
    /// In 30 days unless set.
    expires_at: Option<Time>,
}

/// An invitation to sign up.
#[derive(Serialize, ToSchema)]
struct Invite {
    id: Uuid,
    /// What to send as `invite` when signing up.
    code: String,
    #[schema(required)]
    name: Option<String>,
    /// How many accounts it can make in all.
    uses: i64,
    /// How many it has made.
    used: i64,
    status: InviteStatus,
    created_at: Time,
    expires_at: Time,
}

/// Only an `open` invitation can be used.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum InviteStatus {
    Open,
    UsedUp,
    Revoked,
    Expired,
}

impl Invite {
    fn new(invite: moderation::Invite, now: Time) -> Self {
        let status = match invite.status(now) {
            moderation::InviteStatus::Open => InviteStatus::Open,
            moderation::InviteStatus::UsedUp => InviteStatus::UsedUp,
            moderation::InviteStatus::Revoked => InviteStatus::Revoked,
            moderation::InviteStatus::Expired => InviteStatus::Expired,
        };
        let moderation::Invite { id, code, name, uses, used, created_at, expires_at, .. } = invite;
        Self { id, code, name, uses, used, status, created_at, expires_at }
    }
}

impl PageItem for Invite {
    const PAGE: &'static str = "Invites";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}

async fn create(
    context: Data<Context>,
    by: Moderator,
    Body(NewInvite { uses, name, expires_at }): Body<NewInvite>,
) -> Result<Created<Json<Invite>>, Problem> {
    let invite = context
        .service
        .moderation
        .invite(by, InviteRequest { name, uses: uses.unwrap_or(1), expires_at })
        .await?;
    Ok(Created(Json(Invite::new(invite, context.service.clock.now()))))
}

async fn list(
    context: Data<Context>,
    by: Moderator,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<Invite>>, Problem> {
    let (page, now) = (
        context.service.moderation.invites(by, &paging.into()).await?,
        context.service.clock.now(),
    );
    Ok(Json(Page::of(page, |invite| Invite::new(invite, now))))
}

async fn revoke(
    context: Data<Context>,
    by: Moderator,
    Path(InviteId(id)): Path<InviteId>,
) -> Result<NoContent, Problem> {
    context.service.moderation.revoke_invite(by, id).await?;
    Ok(NoContent)
}
