//! Moderating players.

use actix_web::http::Method;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::Example;
use crate::http::api::{Body, Created, Json, Path, Query, Section};
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};
use crate::http::routes::accounts::{Player, Session, Storage};
use crate::http::routes::ids::PlayerId;
use crate::http::routes::paging::{Page, PageItem, Paging};
use crate::schema::{Schemas, Scope};
use crate::service::moderation::{self, Moderator, PlayerRequest};
use crate::time::Time;

const CHANGES: &[Example] = &[
    Example::new(
        "rename",
        "Give a name that they cannot change",
        r#"{"name":"Player 12","name_locked":true}"#,
    ),
    Example::new("suspend", "Suspend", r#"{"suspended":true,"reason":"Talk to me after class."}"#),
    Example::new("lift", "Lift a suspension", r#"{"suspended":false}"#),
];

pub(super) fn declare(api: &mut Section<'_>) {
    api.endpoint(Method::GET, "/v1/admin/players", "list_players", "List or search the players")
        .to(list, "The players, in order of sign-up");
    api.endpoint(Method::PATCH, "/v1/admin/players/{id}", "moderate_player", "Rename or suspend a player")
        .description("A suspended player is off every board, and their games with others are quit. Nothing of theirs is deleted.")
        .examples(CHANGES)
        .errors([Code::NAME_TAKEN])
        .to(change, "The player, changed");
    api.endpoint(Method::POST, "/v1/admin/players/{id}/tokens", "issue_token", "Let a player back in")
        .description("For a day, the token may set one password without the old one. It is refused for an admin.")
        .to(issue_token, "The player, with a new token");
}

#[derive(Deserialize, ToSchema)]
struct PlayerSearch {
    /// A part of the name, whatever its letter case and accents, or a whole id.
    #[schema(max_length = 100)]
    q: Option<String>,
    #[serde(flatten)]
    paging: Paging,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
struct PlayerChange {
    name: Option<String>,
    /// Whether only an admin can change the name.
    name_locked: Option<bool>,
    suspended: Option<bool>,
    /// It goes into the audit log, and a suspended player is shown it.
    #[schema(max_length = 200)]
    reason: Option<String>,
}

/// An account, as moderators see it.
#[derive(Serialize, ToSchema)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent fields of the API")]
pub(in crate::http::routes) struct AccountDetails {
    #[serde(flatten)]
    player: Player,
    /// When they signed up.
    created_at: Time,
    /// The id of the invitation that they signed up with.
    #[schema(required)]
    invite: Option<Uuid>,
    has_password: bool,
    admin: bool,
    name_locked: bool,
    suspended: bool,
    /// Why they are suspended. Null unless they are, and a reason was given.
    #[schema(required)]
    reason: Option<String>,
    /// How many saves they have.
    games: i64,
    storage: Storage,
}

impl From<moderation::ModeratedPlayer> for AccountDetails {
    fn from(
        moderation::ModeratedPlayer { account, games, storage }: moderation::ModeratedPlayer,
    ) -> Self {
        Self {
            player: account.player.into(),
            created_at: account.created_at,
            invite: account.invite,
            has_password: account.password_hash.is_some(),
            admin: account.moderation.is_admin,
            name_locked: account.moderation.is_name_locked,
            suspended: account.moderation.is_suspended,
            reason: account.moderation.reason,
            games,
            storage: storage.into(),
        }
    }
}

impl PageItem for AccountDetails {
    const PAGE: &'static str = "Accounts";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}

async fn list(
    context: Data<Context>,
    by: Moderator,
    Query(PlayerSearch { q, paging }): Query<PlayerSearch>,
) -> Result<Json<Page<AccountDetails>>, Problem> {
    let page = context.service.moderation.players(by, q.as_deref(), &paging.into()).await?;
    Ok(Json(Page::of(page, AccountDetails::from)))
}

async fn change(
    context: Data<Context>,
    by: Moderator,
    Path(PlayerId(id)): Path<PlayerId>,
    Body(PlayerChange { name, name_locked, suspended, reason }): Body<PlayerChange>,
) -> Result<Json<AccountDetails>, Problem> {
    let request =
        PlayerRequest { name, is_name_locked: name_locked, is_suspended: suspended, reason };
    Ok(Json(context.service.moderation.change_player(by, id, request).await?.into()))
}

async fn issue_token(
    context: Data<Context>,
    by: Moderator,
    Path(PlayerId(id)): Path<PlayerId>,
) -> Result<Created<Json<Session>>, Problem> {
    Ok(Created(Json(context.service.moderation.issue_token(by, id).await?.into())))
}
