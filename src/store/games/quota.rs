//! The limit on a player's unfinished games.

use sqlx::Executor;

use super::GameStore;
use crate::store::database::{Db, Result};
use crate::store::records::Quota;

/// For the player in `$1`.
macro_rules! count_unfinished {
    () => {
        "SELECT COUNT(*) FROM seats WHERE player_id = $1 AND finished_at IS NULL AND deleted = 0"
    };
}
pub(super) use count_unfinished;

impl GameStore {
    /// Whether a commit that gave the player one more game would go through now.
    pub async fn is_under_quota(&self, quota: Quota) -> Result<bool> {
        Ok(is_under(&self.0.reads(), quota).await?)
    }
}

pub(super) async fn is_under(
    db: impl Executor<'_, Database = Db>,
    quota: Quota,
) -> sqlx::Result<bool> {
    let query = sqlx::query_scalar(count_unfinished!()).bind(quota.player.0);
    let unfinished: i64 = query.fetch_one(db).await?;
    Ok(unfinished < quota.most_unfinished)
}
