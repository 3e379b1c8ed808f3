//! Erasing an account: one commit hides it, and its rows are then deleted in small batches.

use futures_util::FutureExt;
use sqlx::Executor;

use super::AccountStore;
use super::tokens::holder;
use crate::store::database::{Connection, Result, sql};
use crate::store::records::{PlayerKey, TokenHash};
use crate::store::{games, rankings, tournaments};

impl AccountStore {
    /// Returns false, having changed nothing, if the token that asked for it has been revoked.
    pub async fn erase(&self, token: TokenHash) -> Result<bool> {
        let erased = self.0.writer.write_across_games(token, |db, token| {
            Box::pin(async move {
                let Some(holder) = holder(&mut *db, token).await? else { return Ok(false) };
                mark_erased(db, holder.account.player.key).await.map(|()| true)
            })
        });
        erased.await
    }

    /// The erased players whose rows are not all deleted yet.
    pub async fn uncleared(&self) -> Result<Vec<PlayerKey>> {
        let query = sql::query_scalar("SELECT id FROM players WHERE erased = 1");
        Ok(query.fetch_all(&self.0.reads()).await?.into_iter().map(PlayerKey).collect())
    }

    /// An erased player's seats in games that go on for other people.
    pub async fn abandoned_seats(&self, player: PlayerKey) -> Result<Vec<games::AbandonedSeat>> {
        Ok(games::abandoned_seats(&self.0.reads(), player).await?)
    }

    /// One short commit. Returns false once the player's row is gone, and their own games are discarded.
    pub async fn clear_some(&self, player: PlayerKey) -> Result<bool> {
        self.0.writer.write(player, |db, &player| clear_some(db, player).boxed()).await
    }
}

pub(in crate::store) async fn mark_erased(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    rankings::withdraw(db, player).await?;
    tournaments::remove_everywhere(db, player).await?;
    tournaments::call_off_open(db, player).await?;
    for sql in [
        "DELETE FROM tokens WHERE player_id = $1",
        "DELETE FROM webhooks WHERE player_id = $1",
        "DELETE FROM deliveries WHERE player_id = $1",
        "UPDATE audit SET name = NULL, reason = NULL WHERE player = (SELECT public_id FROM players WHERE id = $1)",
        "UPDATE invites SET name = NULL, folded_name = NULL, look_in_lower_case = NULL, look_as_typed = NULL, look_with_case = NULL
         WHERE public_id = (SELECT invite FROM players WHERE id = $1)
            OR folded_name = (SELECT folded_name FROM players WHERE id = $1)",
        // No name is empty or begins with a space, so these match none.
        "UPDATE players SET erased = 1, name = '', folded_name = ' ' || id, look_in_lower_case = ' ',
             look_as_typed = ' ', look_with_case = ' ', search_name = NULL, password_hash = NULL,
             suspension_reason = NULL, must_quit = 0
         WHERE id = $1",
        "UPDATE seats SET label = NULL, search_label = NULL, share_token = NULL
         WHERE player_id = $1 AND (label IS NOT NULL OR share_token IS NOT NULL)",
    ] {
        sql::query(sql).bind(player.0).execute(&mut *db).await?;
    }
    db.execute("UPDATE heartbeat SET must_vacuum = 1").await?;
    games::close_orphaned_games(db, player).await?;
    games::vacate_reserved_seats(db, player).await
}

async fn clear_some(db: &mut Connection, player: PlayerKey) -> sqlx::Result<bool> {
    // Since the last step, a restore may have undone the erasure or given the key to someone else.
    let erased = sql::query("SELECT 1 FROM players WHERE id = $1 AND erased = 1").bind(player.0);
    if erased.fetch_optional(&mut *db).await?.is_none() {
        return Ok(false);
    }
    if games::leave_some_games(db, player).await? {
        return Ok(true);
    }
    let forget_results = sql::query(
        "DELETE FROM results WHERE id IN (SELECT id FROM results WHERE player_id = $1 LIMIT $2)",
    );
    let forgotten =
        forget_results.bind(player.0).bind(games::ROWS_A_STEP).execute(&mut *db).await?;
    if forgotten.rows_affected() > 0 {
        return Ok(true);
    }
    let query = sql::query("DELETE FROM players WHERE id = $1");
    query.bind(player.0).execute(db).await.map(|_| false)
}
