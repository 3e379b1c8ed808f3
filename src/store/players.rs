//! Players and their tokens.

use futures_util::FutureExt;
use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Connection, Result, Store};
use crate::time::Time;

/// A player's key inside the database.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PlayerKey(pub(super) i64);

impl From<i64> for PlayerKey {
    fn from(key: i64) -> Self {
        Self(key)
    }
}

/// The SHA-256 of a token, which is all that is stored of it.
pub(crate) type TokenHash = [u8; 32];

/// A person who plays.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema, FromRow)]
pub(crate) struct Player {
    #[serde(skip)]
    #[sqlx(rename = "id", try_from = "i64")]
    pub key: PlayerKey,
    #[sqlx(rename = "public_id", try_from = "String")]
    pub id: Uuid,
    pub name: String,
}

pub(crate) struct NewPlayer {
    pub id: Uuid,
    pub name: String,
    pub folded_name: String,
    pub password_hash: Option<String>,
    pub token: TokenHash,
    pub now: Time,
}

impl Store {
    /// Adds a player with a first token. `None` if the name is taken.
    pub async fn add_player(&self, player: NewPlayer) -> Result<Option<Player>> {
        self.writer.write(player, |db, player| insert_player(db, player).boxed()).await
    }

    pub async fn player(&self, id: Uuid) -> Result<Option<Player>> {
        let query = sqlx::query_as("SELECT id, public_id, name FROM players WHERE public_id = $1");
        Ok(query.bind(id.to_string()).fetch_optional(&self.reads).await?)
    }

    pub async fn player_with_token(&self, token: &TokenHash) -> Result<Option<Player>> {
        let query = sqlx::query_as(
            "SELECT id, public_id, name FROM tokens JOIN players ON id = player_id WHERE hash = $1",
        );
        Ok(query.bind(&token[..]).fetch_optional(&self.reads).await?)
    }
}

async fn insert_player(db: &mut Connection, new: &NewPlayer) -> sqlx::Result<Option<Player>> {
    let player: Option<Player> = sqlx::query_as(
        "INSERT INTO players (public_id, name, folded_name, password_hash, created_at)
         VALUES ($1, $2, $3, $4, $5) ON CONFLICT (folded_name) DO NOTHING
         RETURNING id, public_id, name",
    )
    .bind(new.id.to_string())
    .bind(&new.name)
    .bind(&new.folded_name)
    .bind(&new.password_hash)
    .bind(new.now.micros())
    .fetch_optional(&mut *db)
    .await?;
    if let Some(player) = &player {
        sqlx::query("INSERT INTO tokens (hash, player_id, created_at) VALUES ($1, $2, $3)")
            .bind(&new.token[..])
            .bind(player.key.0)
            .bind(new.now.micros())
            .execute(db)
            .await?;
    }
    Ok(player)
}
