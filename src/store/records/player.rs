//! A player.

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use super::columns::{flag, optional, time};
use crate::time::Time;

/// A player's key inside the database. The default matches no player.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub(crate) struct PlayerKey(pub(in crate::store) i64);

impl From<PlayerKey> for i64 {
    fn from(key: PlayerKey) -> Self {
        key.0
    }
}

impl From<i64> for PlayerKey {
    fn from(key: i64) -> Self {
        Self(key)
    }
}

/// A person or a program that plays.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Player {
    pub key: PlayerKey,
    pub id: Uuid,
    pub name: String,
    pub is_program: bool,
}

impl FromRow<'_, AnyRow> for Player {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let (key, id) = (row.try_get("id")?, row.try_get::<String, _>("public_id")?);
        let damaged = |_| sqlx::Error::Decode(format!("the id of the player in row {key}").into());
        Ok(Self {
            key: PlayerKey(key),
            id: id.parse().map_err(damaged)?,
            name: row.try_get("name")?,
            is_program: flag(row, "program")?,
        })
    }
}

impl Player {
    /// From the columns of a `LEFT JOIN`.
    pub(in crate::store) fn if_joined(row: &AnyRow) -> sqlx::Result<Option<Self>> {
        row.try_get::<Option<i64>, _>("id")?.map(|_| Self::from_row(row)).transpose()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Account {
    pub player: Player,
    pub password_hash: Option<String>,
    pub moderation: Moderation,
    pub created_at: Time,
    /// The invitation that they signed up with.
    pub invite: Option<Uuid>,
}

/// What the operator and the admins have decided about a player.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Moderation {
    pub is_admin: bool,
    pub is_name_locked: bool,
    pub is_suspended: bool,
    /// Only while they are suspended.
    pub reason: Option<String>,
}

/// The columns of the player `p` that [`Account`] reads.
macro_rules! account_columns {
    () => {
        "p.id, p.public_id, p.name, p.program, p.password_hash, p.admin, p.name_locked, p.suspended,
         p.suspension_reason, p.created_at, p.invite"
    };
}
pub(in crate::store) use account_columns;

impl FromRow<'_, AnyRow> for Account {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            player: Player::from_row(row)?,
            password_hash: row.try_get("password_hash")?,
            moderation: Moderation {
                is_admin: flag(row, "admin")?,
                is_name_locked: flag(row, "name_locked")?,
                is_suspended: flag(row, "suspended")?,
                reason: row.try_get("suspension_reason")?,
            },
            created_at: time(row, "created_at")?,
            invite: optional(row, "invite")?,
        })
    }
}

#[derive(Clone)]
pub(crate) struct StoredName {
    pub shown: String,
    /// The name in its folded form, which is unique.
    pub folded: String,
    pub skeletons: NameSkeletons,
}

/// A name's confusable skeletons (UTS 39). A new name shares none with another player's, though old ones may.
#[derive(Clone)]
pub(crate) struct NameSkeletons {
    pub in_lower_case: String,
    /// Lower-cased only after the skeleton is taken, since a letter may have a look-alike in just
    /// one case.
    pub as_typed: String,
    /// Never put in lower case, so that `Ian` matches `lan` though `ILANA` does not match `LIANA`.
    pub with_case: String,
    /// No skeleton, but stored with them: the name as a search matches it.
    pub for_searching: String,
}
