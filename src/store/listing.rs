//! Lists of games.

use serde::{Deserialize, Serialize};
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use super::games::{Row, select_games};
use super::{GameKey, GameRecord, PlayerKey, Result, Status, Store};
use crate::time::Time;

/// A place in a list of games.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Bookmark(i64, i64);

impl Bookmark {
    pub const START: Self = Self(i64::MAX, i64::MAX);
}

pub(crate) struct Listed {
    pub place: Bookmark,
    pub game: Result<GameRecord>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct GameFilter<'a> {
    pub mode: Option<&'a str>,
    pub status: Option<Status>,
}

/// Enough to load a game by.
#[derive(Debug, FromRow)]
pub(crate) struct GameName {
    #[sqlx(rename = "id", try_from = "i64")]
    pub key: GameKey,
    #[sqlx(rename = "public_id", try_from = "String")]
    pub id: Uuid,
    pub mode: String,
}

impl Store {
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
        listed_games(&query.bind(i64::from(limit)).fetch_all(&self.reads()).await?)
    }

    pub async fn lobby(&self, mode: &str, after: Bookmark, limit: u32) -> Result<Vec<Listed>> {
        let sql = select_games!(
            "",
            "g.id IN (SELECT id FROM games
                      WHERE listed = 1 AND status = 'waiting' AND mode = $1 AND (updated_at, id) < ($2, $3)
                      ORDER BY updated_at DESC, id DESC LIMIT $4)",
            "g.updated_at DESC, g.id DESC, s.seat"
        );
        let query = sqlx::query(sql).bind(mode).bind(after.0).bind(after.1).bind(i64::from(limit));
        listed_games(&query.fetch_all(&self.reads()).await?)
    }

    pub async fn overdue_games(&self, now: Time) -> Result<Vec<GameName>> {
        let query = sqlx::query_as("SELECT id, public_id, mode FROM games WHERE deadline <= $1");
        Ok(query.bind(now.micros()).fetch_all(&self.reads()).await?)
    }

    /// The unfinished games in which another player has a seat too.
    pub async fn unfinished_shared_games(&self, player: PlayerKey) -> Result<Vec<GameName>> {
        let query = sqlx::query_as(
            "SELECT id, public_id, mode FROM seats JOIN games ON id = game_id
             WHERE player_id = $1 AND finished_at IS NULL
               AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND player_id <> $1)",
        );
        Ok(query.bind(player.0).fetch_all(&self.reads()).await?)
    }

    /// How many unfinished games a player has in each mode that has any.
    pub async fn count_unfinished(&self, player: PlayerKey) -> Result<Vec<(String, i64)>> {
        let query = sqlx::query_as(
            "SELECT mode, COUNT(*) FROM seats JOIN games ON id = game_id
             WHERE player_id = $1 AND finished_at IS NULL GROUP BY mode",
        );
        Ok(query.bind(player.0).fetch_all(&self.reads()).await?)
    }
}

/// A damaged game keeps its place, so that it neither hides the others nor cuts their list short.
fn listed_games(rows: &[Row]) -> Result<Vec<Listed>> {
    let key = |row: &Row| row.try_get::<i64, _>("id").ok();
    let games = rows.chunk_by(|a, b| key(a) == key(b)).map(|seats| {
        let game = &seats[0];
        let place = Bookmark(game.try_get("updated_at")?, game.try_get("id")?);
        Ok(Listed { place, game: GameRecord::from_rows(game, seats).map_err(Into::into) })
    });
    games.collect()
}
