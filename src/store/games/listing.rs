//! Lists of games.

use super::GameStore;
use super::reading::select_games;
use crate::store::database::Result;
use crate::store::records::{Bookmark, GameName, Listed, PlayerKey, Status};
use crate::time::Time;

#[derive(Debug, Clone, Copy)]
pub(crate) struct GameFilter<'a> {
    pub mode: Option<&'a str>,
    pub status: Option<Status>,
}

impl GameStore {
    pub async fn games_of(
        &self,
        player: PlayerKey,
        filter: GameFilter<'_>,
        after: Bookmark,
        limit: u32,
    ) -> Result<Vec<Listed>> {
        // A player has few unfinished games, so they are sorted on the spot. The finished ones,
        // which have no bound, come in order from the index.
        let sql = select_games!(
            "",
            "g.id IN (SELECT id FROM (
                 SELECT id, updated_at FROM seats JOIN games ON id = game_id
                 WHERE player_id = $1 AND finished_at IS NULL AND (updated_at, id) < ($4, $5)
                   AND mode = COALESCE($2, mode) AND status = COALESCE($3, status)
                 UNION ALL
                 SELECT * FROM (
                     SELECT game_id, finished_at FROM seats JOIN games ON id = game_id
                     WHERE player_id = $1 AND (finished_at, game_id) < ($4, $5)
                       AND mode = COALESCE($2, mode) AND COALESCE($3, 'finished') = 'finished'
                     ORDER BY finished_at DESC, game_id DESC LIMIT $6
                 ) AS finished
             ) AS mine ORDER BY updated_at DESC, id DESC LIMIT $6)",
            "g.updated_at DESC, g.id DESC, s.seat"
        );
        let query = sqlx::query(sql).bind(player.0).bind(filter.mode);
        let query = query.bind(filter.status.map(<&str>::from)).bind(after.0).bind(after.1);
        Ok(Listed::from_rows(&query.bind(i64::from(limit)).fetch_all(&self.0.reads()).await?)?)
    }

    pub async fn overdue_games(&self, now: Time) -> Result<Vec<GameName>> {
        let query = sqlx::query_as("SELECT id, public_id, mode FROM games WHERE deadline <= $1");
        Ok(query.bind(now.micros()).fetch_all(&self.0.reads()).await?)
    }

    /// The unfinished games in which another player has a seat too.
    pub async fn unfinished_shared_games(&self, player: PlayerKey) -> Result<Vec<GameName>> {
        let query = sqlx::query_as(
            "SELECT id, public_id, mode FROM seats JOIN games ON id = game_id
             WHERE player_id = $1 AND finished_at IS NULL
               AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND player_id <> $1)",
        );
        Ok(query.bind(player.0).fetch_all(&self.0.reads()).await?)
    }

    /// How many unfinished games a player has in each mode that has any.
    pub async fn count_unfinished(&self, player: PlayerKey) -> Result<Vec<(String, i64)>> {
        let query = sqlx::query_as(
            "SELECT mode, COUNT(*) FROM seats JOIN games ON id = game_id
             WHERE player_id = $1 AND finished_at IS NULL GROUP BY mode",
        );
        Ok(query.bind(player.0).fetch_all(&self.0.reads()).await?)
    }
}
