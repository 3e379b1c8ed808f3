//! Reading the types that are stored as integers or as text.

use std::collections::BTreeSet;
use std::error::Error;
use std::num::TryFromIntError;
use std::str::FromStr;

use sqlx::Row as _;
use sqlx::any::AnyRow;
use uuid::Uuid;

use crate::time::Time;

pub(in crate::store) fn flag(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
    Ok(row.try_get::<i64, _>(column)? != 0)
}

pub(in crate::store) fn time(row: &AnyRow, column: &str) -> sqlx::Result<Time> {
    Ok(row.try_get::<i64, _>(column)?.into())
}

pub(in crate::store) fn optional_time(row: &AnyRow, column: &str) -> sqlx::Result<Option<Time>> {
    Ok(row.try_get::<Option<i64>, _>(column)?.map(Time::from))
}

/// An id or a word.
pub(in crate::store) fn parsed<T: FromStr<Err: Error + Send + Sync + 'static>>(
    row: &AnyRow,
    column: &str,
) -> sqlx::Result<T> {
    row.try_get::<String, _>(column)?.parse().map_err(sqlx::Error::decode)
}

pub(in crate::store) fn optional<T: FromStr<Err: Error + Send + Sync + 'static>>(
    row: &AnyRow,
    column: &str,
) -> sqlx::Result<Option<T>> {
    let text = row.try_get::<Option<String>, _>(column)?;
    text.map(|text| text.parse().map_err(sqlx::Error::decode)).transpose()
}

pub(in crate::store) fn narrowed<T: TryFrom<i64, Error = TryFromIntError>>(
    row: &AnyRow,
    column: &str,
) -> sqlx::Result<T> {
    row.try_get::<i64, _>(column)?.try_into().map_err(sqlx::Error::decode)
}

/// The inverse of [`stored_ids`].
pub(in crate::store) fn id_list(
    row: &AnyRow,
    column: &str,
) -> sqlx::Result<Option<BTreeSet<Uuid>>> {
    let text = row.try_get::<Option<String>, _>(column)?;
    text.map(|ids| ids.split_whitespace().map(str::parse).collect())
        .transpose()
        .map_err(sqlx::Error::decode)
}

pub(in crate::store) fn stored_ids(ids: &BTreeSet<Uuid>) -> String {
    ids.iter().map(Uuid::to_string).collect::<Vec<_>>().join(" ")
}
