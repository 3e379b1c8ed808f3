//! Games that are waiting for people.

use std::sync::Arc;

use super::database::{Database, Result};
use super::games::select_games;
use super::records::{Bookmark, Listed};

#[derive(Clone)]
pub(crate) struct LobbyStore(pub(super) Arc<Database>);

impl LobbyStore {
    pub async fn listed_games(
        &self,
        mode: &str,
        after: Bookmark,
        limit: u32,
    ) -> Result<Vec<Listed>> {
        let sql = select_games!(
            "",
            "g.id IN (SELECT id FROM games
                      WHERE listed = 1 AND status = 'waiting' AND mode = $1 AND (updated_at, id) < ($2, $3)
                      ORDER BY updated_at DESC, id DESC LIMIT $4)",
            "g.updated_at DESC, g.id DESC, s.seat"
        );
        let query = sqlx::query(sql).bind(mode).bind(after.0).bind(after.1).bind(i64::from(limit));
        Ok(Listed::from_rows(&query.fetch_all(&self.0.reads()).await?)?)
    }
}
