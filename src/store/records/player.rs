//! A player.

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

/// A player's key inside the database. The default matches no player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PlayerKey(pub(in crate::store) i64);

impl From<i64> for PlayerKey {
    fn from(key: i64) -> Self {
        Self(key)
    }
}

/// The SHA-256 of a token, which is all that is stored of it.
pub(crate) type TokenHash = [u8; 32];

/// A person who plays.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Player {
    pub key: PlayerKey,
    pub id: Uuid,
    pub name: String,
}

impl FromRow<'_, AnyRow> for Player {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let (key, id) = (row.try_get("id")?, row.try_get::<String, _>("public_id")?);
        let damaged = |_| sqlx::Error::Decode(format!("the id of the player in row {key}").into());
        Ok(Self {
            key: PlayerKey(key),
            id: id.parse().map_err(damaged)?,
            name: row.try_get("name")?,
        })
    }
}

#[derive(Debug, Clone, FromRow)]
pub(crate) struct Account {
    #[sqlx(flatten)]
    pub player: Player,
    pub password_hash: Option<String>,
}

pub(crate) struct StoredName {
    pub shown: String,
    /// The name in its folded form, which is unique.
    pub folded: String,
    pub skeletons: NameSkeletons,
}

/// A name's confusable skeletons (UTS 39). A new name shares none with another player's, though old ones may.
pub(crate) struct NameSkeletons {
    pub in_lower_case: String,
    /// Lower-cased only after the skeleton is taken, since a letter may have a look-alike in just
    /// one case.
    pub as_typed: String,
    /// Never put in lower case, so that `Ian` matches `lan` though `ILANA` does not match `LIANA`.
    pub with_case: String,
}
