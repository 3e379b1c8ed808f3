//! Players as clients see them.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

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
