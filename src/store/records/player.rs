//! A player.

use sqlx::FromRow;
use uuid::Uuid;

/// A player's key inside the database.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PlayerKey(pub(in crate::store) i64);

impl From<i64> for PlayerKey {
    fn from(key: i64) -> Self {
        Self(key)
    }
}

/// The SHA-256 of a token, which is all that is stored of it.
pub(crate) type TokenHash = [u8; 32];

/// A person who plays.
#[derive(Debug, Clone, PartialEq, FromRow)]
pub(crate) struct Player {
    #[sqlx(rename = "id", try_from = "i64")]
    pub key: PlayerKey,
    #[sqlx(rename = "public_id", try_from = "String")]
    pub id: Uuid,
    pub name: String,
}
