//! Players as clients see them.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::tokens::TokenScope;
use crate::http::routes::paging::PageItem;
use crate::schema::{Schemas, Scope};
use crate::service::{self, accounts};

/// A person or a program that plays.
#[derive(Debug, Serialize, ToSchema)]
pub(in crate::http::routes) struct Player {
    pub id: Uuid,
    pub name: String,
    /// Whether the account is marked as a program's.
    pub program: bool,
}

impl Player {
    /// For a terminal.
    pub fn caption(&self) -> String {
        if self.program { format!("{} [program]", self.name) } else { self.name.clone() }
    }
}

impl From<service::Player> for Player {
    fn from(player: service::Player) -> Self {
        Self { id: player.id, name: player.name, program: player.is_program }
    }
}

impl PageItem for Player {
    const PAGE: &'static str = "Players";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}

/// Your own account.
#[derive(Serialize, ToSchema)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent fields of the API")]
pub(super) struct Account {
    #[serde(flatten)]
    pub player: Player,
    /// Without one, you cannot log in again once your last token is lost or revoked.
    pub has_password: bool,
    /// Whether setting a password with this token needs `current_password`.
    pub needs_current_password: bool,
    /// Whether only an admin can change your name.
    pub name_locked: bool,
    /// Whether this token may use `/v1/admin`.
    pub admin: bool,
    /// What this token may do.
    pub scope: TokenScope,
    pub storage: Storage,
}

/// About how much your games take on the server.
#[derive(Serialize, ToSchema)]
pub(in crate::http::routes) struct Storage {
    used_bytes: i64,
    /// From here on, new games, forks and imports are `storage_full`. Null if there is no limit.
    #[schema(required)]
    limit_bytes: Option<i64>,
}

impl From<service::Storage> for Storage {
    fn from(service::Storage { used, limit }: service::Storage) -> Self {
        Self { used_bytes: used, limit_bytes: limit }
    }
}

impl Account {
    pub fn new(
        caller: service::Caller,
        storage: service::Storage,
        accounts: &accounts::Accounts,
    ) -> Self {
        Self {
            has_password: caller.has_password,
            needs_current_password: accounts.needs_current_password(&caller),
            name_locked: caller.moderation.is_name_locked,
            admin: caller.is_admin(),
            scope: caller.scope.into(),
            storage: storage.into(),
            player: caller.player.into(),
        }
    }
}

/// A player with a new token.
#[derive(Serialize, ToSchema)]
pub(in crate::http::routes) struct Session {
    #[serde(flatten)]
    pub player: Player,
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only this once.
    pub token: String,
}

impl From<accounts::Session> for Session {
    fn from(session: accounts::Session) -> Self {
        Self { player: session.player.into(), token: session.token }
    }
}
