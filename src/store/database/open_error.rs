//! What can go wrong before a database is in use.

use sqlx::migrate::MigrateError;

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
