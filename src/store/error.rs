//! What can go wrong in storage.

use std::sync::Arc;

use sqlx::migrate::MigrateError;

use super::dialect;

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Error {
    /// Passing trouble, such as a full disk or a lost connection.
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
            Sqlx::Database(cause) if !dialect::is_passing(cause.as_ref()) => {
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

/// Why a database could not be opened.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("the folder {0:?} does not exist")]
    MissingFolder(std::path::PathBuf),
    #[error("it does not exist or is empty; name the right one with --database")]
    Missing,
    #[error("{0:?} exists already, and a backup never overwrites")]
    Occupied(std::path::PathBuf),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("file is not a database")]
    NotADatabase,
    #[error("give a path, a sqlite: URL or a postgres:// URL")]
    UnknownKind,
    #[error("its encoding must be UTF8, since names may be in any script")]
    NotUtf8,
    #[error("a backup is written to a file, so give a path")]
    TargetIsNoPath,
    #[error("that is a job for pg_dump")]
    NeedsPgDump,
    #[error("it holds another program's tables")]
    Foreign,
    #[error("it was made by a newer version of Tablero; upgrade to open it")]
    Newer,
    #[error("it is not a file, so nothing would be saved; give a path or a sqlite: URL")]
    NotAFile,
    #[error("{}", .0.as_database_error().map_or_else(|| .0.to_string(), |cause| cause.message().to_owned()))]
    Connection(#[from] sqlx::Error),
    #[error("it could not be migrated: {0}")]
    Migration(#[from] MigrateError),
}
