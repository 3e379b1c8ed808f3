//! What is particular to SQLite.

use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;

use crate::store::database::{Connection, OpenError};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!("migrations/sqlite");

/// Turns rewrite the same pages again and again, so rarer checkpoints have hardly more to copy.
pub(super) const FOR_WRITING: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
     PRAGMA wal_autocheckpoint = 8000";
/// In pages. Normal running never reaches it.
pub(super) const LONGEST_LOG: i64 = 50_000;
pub(super) const FOR_READING: &str = "PRAGMA query_only = ON";
pub(super) const TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table'";
pub(super) const FILE_FAULTS: &str = "SELECT 'the file: ' || integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'";

/// The URL of the file that a path or a `sqlite:` URL names, if a database could be there.
pub(in crate::store) fn url(location: &str, may_create: bool) -> Result<String, OpenError> {
    if is_for_a_server(location) {
        return Err(OpenError::UnknownKind);
    }
    let path = if location.starts_with("sqlite:") {
        location.parse::<SqliteConnectOptions>()?.get_filename().to_owned()
    } else {
        PathBuf::from(location)
    };
    if location.contains(":memory:")
        || location.contains("mode=memory")
        || path.is_dir()
        || path == Path::new("")
    {
        return Err(OpenError::NotAFile);
    }
    folder_of(&path)?;
    match path.metadata() {
        // SQLite would take a file of one byte for an empty database.
        Ok(file) if file.len() == 1 => return Err(OpenError::NotADatabase),
        Ok(_) => {}
        Err(_) if may_create => create_private(&path)?,
        Err(_) => return Err(OpenError::Missing),
    }
    Ok(format!("sqlite:{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC)))
}

/// The file will hold password hashes and secret seeds. SQLite gives its log the same mode.
fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map(drop)
}

/// Whether it looks like a server's address, which must not become the name of a new file.
pub(in crate::store) fn is_for_a_server(location: &str) -> bool {
    let has_credentials = location.contains("password=")
        || location.split_once(':').is_some_and(|(_, rest)| rest.contains('@'));
    !location.starts_with("sqlite:") && (location.contains("://") || has_credentials)
}

/// Readers that always overlap keep SQLite from ever restarting its log. Past `most_pages`, this
/// waits for those under way and empties it.
pub(in crate::store) async fn keep_log_short(
    db: &mut Connection,
    most_pages: i64,
) -> sqlx::Result<()> {
    let (_, pages, _): (i64, i64, i64) =
        sqlx::query_as("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&mut *db).await?;
    if pages > most_pages {
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(db).await?;
    }
    Ok(())
}

pub(super) fn is_transient(extended_code: &str) -> bool {
    const BUSY: i32 = 5;
    const LOCKED: i32 = 6;
    const NO_MEMORY: i32 = 7;
    const READ_ONLY: i32 = 8;
    const IO: i32 = 10;
    const FULL: i32 = 13;
    const CANNOT_OPEN: i32 = 14;
    let code = extended_code.parse().map(|code: i32| code & 0xff);
    matches!(code, Ok(BUSY | LOCKED | NO_MEMORY | READ_ONLY | IO | FULL | CANNOT_OPEN))
}

pub(in crate::store) fn folder_of(path: &Path) -> Result<&Path, OpenError> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if folder.is_dir() { Ok(folder) } else { Err(OpenError::MissingFolder(folder.to_owned())) }
}
