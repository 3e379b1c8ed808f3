//! Lists of games.

use super::GameStore;
use super::reading::select_games;
use crate::store::database::Result;
use crate::store::records::{Bookmark, Listed, PlayerKey, Status};

#[derive(Debug, Clone, Copy)]
pub(crate) struct GameFilter<'a> {
    pub mode: Option<&'a str>,
    pub status: Option<Status>,
}

/// A player has few unfinished games, so they are sorted on the spot. The finished ones, which have
/// no bound, come in order from the index that `$of_mode` calls for.
macro_rules! select_games_of {
    ($of_mode:literal) => {
        select_games!(
            "",
            concat!(
                "g.id IN (SELECT id FROM (
                     SELECT id, updated_at FROM seats JOIN games ON id = game_id
                     WHERE player_id = $1 AND finished_at IS NULL AND (updated_at, id) < ($4, $5)
                       AND mode = COALESCE($2, mode) AND status = COALESCE($3, status)
                     UNION ALL
                     SELECT * FROM (
                         SELECT game_id, finished_at FROM seats
                         WHERE player_id = $1 AND (finished_at, game_id) < ($4, $5) ",
                $of_mode,
                "          AND COALESCE($3, 'finished') = 'finished'
                         ORDER BY finished_at DESC, game_id DESC LIMIT $6
                     ) AS finished
                 ) AS mine ORDER BY updated_at DESC, id DESC LIMIT $6)"
            ),
            "g.updated_at DESC, g.id DESC, s.seat"
        )
    };
}

impl GameFilter<'_> {
    fn sql(self) -> &'static str {
        if self.mode.is_some() {
            select_games_of!("AND game_mode = $2")
        } else {
            select_games_of!("")
        }
    }
}

impl GameStore {
    pub async fn games_of(
        &self,
        player: PlayerKey,
        filter: GameFilter<'_>,
        after: Bookmark,
        limit: u32,
    ) -> Result<Vec<Listed>> {
        let query = sqlx::query(filter.sql()).bind(player.0).bind(filter.mode);
        let query = query.bind(filter.status.map(<&str>::from)).bind(after.0).bind(after.1);
        Ok(Listed::from_rows(&query.bind(i64::from(limit)).fetch_all(&self.0.reads()).await?)?)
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

#[cfg(test)]
mod tests {
    use sqlx::{AssertSqlSafe, Row as _};

    use super::*;
    use crate::store::{Opening, Store};

    #[tokio::test]
    async fn finished_games_of_one_mode_are_found_without_reading_those_of_the_others() {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("test.db").to_str().unwrap().into();
        let store = Store::open(&location, Opening::default()).await.unwrap();
        let sql = GameFilter { mode: Some("soldados"), status: None }.sql();
        let query = sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
        let steps = query.fetch_all(&store.games.0.reads()).await.unwrap();
        let plan: Vec<String> = steps.iter().map(|step| step.get("detail")).collect();
        let wanted = "seats_by_player_and_mode (player_id=? AND game_mode=?";
        assert!(plan.iter().any(|step| step.contains(wanted)), "{plan:#?}");
    }
}
