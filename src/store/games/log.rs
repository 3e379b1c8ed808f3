//! Reading a game's log.

use serde::Serialize;
use uuid::Uuid;

use super::GameStore;
use super::reading::{StoredGame, read_game};
use crate::store::database::Result;
use crate::store::records::{GameKey, PlayerKey, TurnRecord};

/// Which end of a log comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    Oldest,
    Newest,
}

macro_rules! select_turns {
    ($rest:literal) => {
        concat!(
            "SELECT version, kind, seat, player_id, played_at, format, entry FROM turns WHERE game_id = $1 ",
            $rest
        )
    };
}

impl GameStore {
    /// Up to `limit` turns whose versions lie strictly between `above` and `below`.
    pub async fn turns(
        &self,
        game: GameKey,
        (above, below): (i64, i64),
        order: Order,
        limit: u32,
    ) -> Result<Vec<TurnRecord>> {
        let sql = match order {
            Order::Oldest => {
                select_turns!("AND version > $2 AND version < $3 ORDER BY version LIMIT $4")
            }
            Order::Newest => {
                select_turns!("AND version > $2 AND version < $3 ORDER BY version DESC LIMIT $4")
            }
        };
        let query = sqlx::query_as(sql).bind(game.0).bind(above).bind(below).bind(i64::from(limit));
        Ok(query.fetch_all(&self.0.reads()).await?)
    }

    pub async fn turn_with_key(
        &self,
        game: GameKey,
        owner: PlayerKey,
        key: &str,
    ) -> Result<Option<TurnRecord>> {
        let query = sqlx::query_as(select_turns!("AND player_id = $2 AND idempotency_key = $3"));
        Ok(query.bind(game.0).bind(owner.0).bind(key).fetch_optional(&self.0.reads()).await?)
    }

    /// A game and its whole log as of one moment, read on a connection that play never needs.
    pub async fn game_with_log(&self, id: Uuid) -> Result<Option<(StoredGame, Vec<TurnRecord>)>> {
        let mut snapshot = self.0.snapshot().await?;
        let Some(game) = read_game(&mut *snapshot, id).await? else { return Ok(None) };
        let query = sqlx::query_as(select_turns!("ORDER BY version")).bind(game.record.key.0);
        Ok(Some((game, query.fetch_all(&mut *snapshot).await?)))
    }
}
