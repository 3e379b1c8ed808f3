//! A player's token.

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use sqlx_macros::FromRow;
use uuid::Uuid;

use super::Account;
use super::columns::{optional_time, parsed, time};
use crate::time::Time;

/// The SHA-256 of a token, which is all that is stored of its secret.
pub(crate) type TokenHash = [u8; 32];

/// What a token may do. Each allows all that those before it do.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TokenScope {
    Read,
    Play,
    Full,
}

#[derive(Debug, Clone)]
pub(crate) struct TokenRecord {
    pub id: Uuid,
    pub label: Option<String>,
    pub scope: TokenScope,
    pub created_at: Time,
    /// It lags by up to an hour. `None` if no use is on record.
    pub last_used_at: Option<Time>,
    /// Until then it may set one password without the current one.
    pub may_reset_until: Option<Time>,
}

/// The columns of the token `t` that [`TokenRecord`] reads.
macro_rules! token_columns {
    () => {
        "t.public_id AS token_id, t.label, t.scope, t.created_at AS token_created_at, t.last_used_at, t.may_reset_until"
    };
}
pub(in crate::store) use token_columns;

impl FromRow<'_, AnyRow> for TokenRecord {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: parsed(row, "token_id")?,
            label: row.try_get("label")?,
            scope: parsed(row, "scope")?,
            created_at: time(row, "token_created_at")?,
            last_used_at: optional_time(row, "last_used_at")?,
            may_reset_until: optional_time(row, "may_reset_until")?,
        })
    }
}

#[derive(FromRow)]
pub(crate) struct TokenHolder {
    #[sqlx(flatten)]
    pub account: Account,
    #[sqlx(flatten)]
    pub token: TokenRecord,
}
