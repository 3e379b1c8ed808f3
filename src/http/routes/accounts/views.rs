//! Players as clients see them.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::routes::paging::PageItem;
use crate::schema::{Schemas, Scope};
use crate::service::{self, accounts};

/// A person who plays.
#[derive(Debug, Serialize, ToSchema)]
pub(in crate::http::routes) struct Player {
    pub id: Uuid,
    pub name: String,
}

impl From<service::Player> for Player {
    fn from(player: service::Player) -> Self {
        Self { id: player.id, name: player.name }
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
pub(super) struct Account {
    #[serde(flatten)]
    pub player: Player,
    /// Without one, you cannot log in again once your last token is lost or revoked.
    pub has_password: bool,
    pub storage: Storage,
}

/// About how much your games take on the server.
#[derive(Serialize, ToSchema)]
pub(super) struct Storage {
    used_bytes: i64,
    /// From here on, new games, forks and imports are `storage_full`. Null if there is no limit.
    #[schema(required)]
    limit_bytes: Option<i64>,
}

impl Account {
    pub fn new(
        caller: service::Caller,
        service::Storage { used, limit }: service::Storage,
    ) -> Self {
        let storage = Storage { used_bytes: used, limit_bytes: limit };
        Self { player: caller.player.into(), has_password: caller.has_password, storage }
    }
}

/// A player with a new token.
#[derive(Serialize, ToSchema)]
pub(super) struct Session {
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
