//! The limit on a player's unfinished games.

use sqlx::Executor;

use super::{Db, PlayerKey, Result, Store};

/// For the player in `$1`.
macro_rules! count_unfinished {
    () => {
        "SELECT COUNT(*) FROM seats WHERE player_id = $1 AND finished_at IS NULL"
    };
}
pub(super) use count_unfinished;

/// Someone who takes a seat, and must have room for one more game.
#[derive(Clone, Copy)]
pub(crate) struct Newcomer {
    pub player: PlayerKey,
    pub most_unfinished: i64,
}

impl Newcomer {
    pub(super) async fn has_room(self, db: impl Executor<'_, Database = Db>) -> sqlx::Result<bool> {
        let query = sqlx::query_scalar(count_unfinished!()).bind(self.player.0);
        let unfinished: i64 = query.fetch_one(db).await?;
        Ok(unfinished < self.most_unfinished)
    }
}

impl Store {
    /// What the commit that seats the newcomer would find now.
    pub async fn has_room(&self, newcomer: Newcomer) -> Result<bool> {
        Ok(newcomer.has_room(&self.reads()).await?)
    }
}
