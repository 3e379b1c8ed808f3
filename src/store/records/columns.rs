//! Reading the types that are stored as integers or as text.

use std::error::Error;
use std::str::FromStr;

use sqlx::Row as _;
use sqlx::any::AnyRow;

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
