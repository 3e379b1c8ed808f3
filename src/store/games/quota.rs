//! The limits on a player's unfinished games, and on the bytes that all their games take.

use sqlx::Executor;

use super::GameStore;
use crate::store::database::{Db, Result, sql};
use crate::store::records::{PlayerKey, Usage};

impl GameStore {
    pub async fn usage_of(&self, player: PlayerKey) -> Result<Usage> {
        Ok(usage_of(&self.0.reads(), player).await?)
    }
}

/// The [`Usage`] of the player in `$1`. A ranked game leaves a result that cannot be deleted, so
/// results count too, beyond an allowance that is more than a person plays.
macro_rules! select_usage {
    () => {
        "SELECT COUNT(*) AS unfinished, CAST(COALESCE(SUM(stored_bytes), 0) AS BIGINT)
             + COALESCE((SELECT finished_bytes FROM players WHERE id = $1), 0)
             + COALESCE((SELECT CAST(128 * (SUM(started) - 10000) AS BIGINT) FROM starts
                         WHERE player_id = $1 AND period = 'all' HAVING SUM(started) > 10000), 0) AS bytes
         FROM seats JOIN games ON id = game_id WHERE player_id = $1 AND finished_at IS NULL AND deleted = 0"
    };
}
pub(super) use select_usage;

pub(super) async fn usage_of(
    db: impl Executor<'_, Database = Db>,
    player: PlayerKey,
) -> sqlx::Result<Usage> {
    sql::query_as(select_usage!()).bind(player.0).fetch_one(db).await
}
