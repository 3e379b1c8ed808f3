//! Who may be invited to a game, and who has blocked whom.

mod blocks;

use std::sync::Arc;

use uuid::Uuid;

use super::database::{Database, Result, sql};
use super::records::Player;

#[derive(Clone)]
pub(crate) struct InvitationStore(pub(super) Arc<Database>);

impl InvitationStore {
    /// `None` if they are unknown, erased or suspended.
    pub async fn invitee(&self, id: Uuid) -> Result<Option<Player>> {
        let query = sql::query_as(
            "SELECT id, public_id, name, program FROM players WHERE public_id = $1 AND erased = 0 AND suspended = 0",
        );
        Ok(query.bind(id.to_string()).fetch_optional(&self.0.reads()).await?)
    }
}
