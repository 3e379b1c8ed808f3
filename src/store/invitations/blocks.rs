//! The players that a player will not play with.

use futures_util::FutureExt;
use uuid::Uuid;

use super::InvitationStore;
use crate::store::database::{Connection, Result, named, sql};
use crate::store::records::{Player, PlayerKey};

#[derive(Clone, Copy)]
struct NewBlock {
    player: PlayerKey,
    blocked: Uuid,
    most: i64,
}

impl InvitationStore {
    /// Returns false if the player already has `most` others blocked, or either account is gone.
    pub async fn block(&self, player: PlayerKey, blocked: Uuid, most: i64) -> Result<bool> {
        let block = NewBlock { player, blocked, most };
        self.0.writer.write(block, |db, &block| insert_block(db, block).boxed()).await
    }

    pub async fn unblock(&self, player: PlayerKey, blocked: Uuid) -> Result<()> {
        let deleted = self.0.writer.write((player, blocked), |db, (player, blocked)| {
            let query = sql::query(
                "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = (SELECT id FROM players WHERE public_id = $2)",
            );
            query.bind(player.0).bind(blocked.to_string()).execute(db).boxed()
        });
        deleted.await.map(drop)
    }

    pub async fn has_blocked(&self, player: PlayerKey, other: PlayerKey) -> Result<bool> {
        let query = sql::query("SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = $2");
        Ok(query.bind(player.0).bind(other.0).fetch_optional(&self.0.reads()).await?.is_some())
    }

    /// The oldest account first.
    pub async fn blocks_of(&self, player: PlayerKey) -> Result<Vec<Player>> {
        let query = sql::query_as(
            "SELECT id, public_id, name, program FROM blocks JOIN players ON id = blocked_id
             WHERE player_id = $1 AND erased = 0 ORDER BY id",
        );
        Ok(query.bind(player.0).fetch_all(&self.0.reads()).await?)
    }
}

async fn insert_block(db: &mut Connection, block: NewBlock) -> sqlx::Result<bool> {
    // The update changes nothing, but counts a block that was already there as a row.
    let query = named!(
        query,
        "INSERT INTO blocks (player_id, blocked_id)
         SELECT p.id, o.id FROM players p, players o
         WHERE p.id = $player AND o.public_id = $blocked
           AND (SELECT COUNT(*) FROM blocks WHERE player_id = p.id AND blocked_id <> o.id) < $most
         ON CONFLICT (player_id, blocked_id) DO UPDATE SET blocked_id = excluded.blocked_id",
        player = block.player.0,
        blocked = block.blocked.to_string(),
        most = block.most,
    );
    Ok(query.execute(db).await?.rows_affected() == 1)
}
