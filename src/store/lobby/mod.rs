//! Games that are waiting for people.

use std::sync::Arc;

use super::database::{Database, Result};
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
                      WHERE listed = 1 AND status = 'waiting' AND mode = $1 AND (updated_at, id) < ($2, $3)
                        AND updated_at > $5 - 1000000 * $8
                        AND ($5 - updated_at) / 1000000 < CASE
                            WHEN $6 * turn_seconds > $7 THEN $6 * turn_seconds ELSE $7 END
                      ORDER BY updated_at DESC, id DESC LIMIT $4)",
            "g.updated_at DESC, g.id DESC, s.seat"
        );
        let query = sqlx::query(sql).bind(mode).bind(after.0).bind(after.1).bind(i64::from(limit));
        let [turns, least, most] =
            [fresh.turns, fresh.least_seconds, fresh.most_seconds].map(i64::from);
        let query = query.bind(now.micros()).bind(turns).bind(least).bind(most);
        Ok(Listed::from_rows(&query.fetch_all(&self.0.reads()).await?)?)
    }
}
