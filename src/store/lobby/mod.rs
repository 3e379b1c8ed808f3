//! Games that are waiting for people.

use std::sync::Arc;

use super::database::{Database, Result, named};
use super::games::select_games;
use super::records::{ListCursor, Listed};
use crate::time::Time;

#[derive(Clone)]
pub(crate) struct LobbyStore(pub(super) Arc<Database>);

/// How long a game stays listed with no one joining or leaving it.
#[derive(Clone, Copy)]
pub(crate) struct Freshness {
    pub turns: u32,
    pub least_seconds: u32,
    pub most_seconds: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct LobbyQuery<'a> {
    pub mode: &'a str,
    pub now: Time,
    pub fresh_for: Freshness,
    pub after: ListCursor,
    pub limit: u32,
}

impl LobbyStore {
    pub async fn listed_games(&self, query: LobbyQuery<'_>) -> Result<Vec<Listed>> {
        let LobbyQuery { mode, now, fresh_for: fresh, after, limit } = query;
        let sql = select_games!(
            ", g.updated_at AS place",
            "g.id IN (SELECT id FROM games
                      WHERE listed = 1 AND status = 'waiting' AND mode = $mode AND (updated_at, id) < ($after_place, $after_id)
                        AND EXISTS (SELECT 1 FROM seats o WHERE o.game_id = games.id AND o.player_id IS NULL
                                    AND o.bot IS NULL AND (o.reserved_for IS NULL OR o.declined = 1))
                        AND updated_at > $now - 1000000 * $most_seconds
                        AND ($now - updated_at) / 1000000 < CASE
                            WHEN $turns * turn_seconds > $least_seconds THEN $turns * turn_seconds ELSE $least_seconds END
                      ORDER BY updated_at DESC, id DESC LIMIT $limit)",
            "g.updated_at DESC, g.id DESC, s.seat"
        );
        let query = named!(
            query,
            sql,
            mode = mode,
            after_place = after.place,
            after_id = after.id,
            limit = i64::from(limit),
            now = now.micros(),
            turns = i64::from(fresh.turns),
            least_seconds = i64::from(fresh.least_seconds),
            most_seconds = i64::from(fresh.most_seconds),
        );
        Ok(Listed::from_rows(&query.fetch_all(&self.0.reads()).await?)?)
    }
}
