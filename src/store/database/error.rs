//! What can go wrong in storage.

use std::sync::Arc;

use super::dialect;

pub(in crate::store) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Error {
    /// A transient failure, such as a full disk or a lost connection.
    #[error("the database is unavailable: {0}")]
    Unavailable(Arc<sqlx::Error>),
    #[error("the queue of writes is full or closed")]
    QueueFull,
    /// A row holds something that this version never writes.
    #[error("a stored value is damaged: {0}")]
    Damaged(String),
    #[error("a query failed: {0}")]
    Query(Arc<sqlx::Error>),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error as Sqlx;
        match &error {
            Sqlx::ColumnDecode { .. } | Sqlx::Decode(_) => Self::Damaged(error.to_string()),
            Sqlx::Database(cause) if !dialect::is_transient(cause.as_ref()) => {
                Self::Query(error.into())
            }
            Sqlx::Database(_)
            | Sqlx::Io(_)
            | Sqlx::Tls(_)
            | Sqlx::Protocol(_)
            | Sqlx::PoolTimedOut
            | Sqlx::PoolClosed
            | Sqlx::WorkerCrashed => Self::Unavailable(error.into()),
            _ => Self::Query(error.into()),
        }
    }
}
