//! Checking a token within the commit that it asks for.

use super::database::{Connection, sql};
use super::records::{Player, TokenHash};

/// The token's player, unless it is revoked or they are suspended.
pub(super) async fn active_player(
    db: &mut Connection,
    token: &TokenHash,
) -> sqlx::Result<Option<Player>> {
    let query = sql::query_as(
        "SELECT p.id, p.public_id, name, program FROM tokens JOIN players p ON p.id = player_id
         WHERE hash = $1 AND p.suspended = 0",
    );
    query.bind(&token[..]).fetch_optional(db).await
}
