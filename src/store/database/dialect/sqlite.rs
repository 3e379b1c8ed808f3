//! What is particular to SQLite.

use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::Executor;
use sqlx::sqlite::SqliteConnectOptions;

use super::locks::LockLevel;
use super::wal;
use crate::store::database::{Connection, OpenError};

/// Turns rewrite the same pages again and again, so rarer checkpoints have hardly more to copy.
/// On macOS only `fullfsync` reaches the disk itself; elsewhere it changes nothing.
/// Without `secure_delete`, what is erased stays readable in the file until its space is reused.
pub(super) const FOR_WRITING: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
     PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 8000";
/// The WAL's size limit, in pages. Normal running never reaches it.
pub(super) const LONGEST_LOG: i64 = 50_000;
pub(super) const FOR_READING: &str = "PRAGMA query_only = ON";
pub(super) const TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table'";
pub(super) const FILE_FAULTS: &str = "SELECT 'the file: ' || integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'";

const BUSY: i32 = 5;
const MOST_LINKS: usize = 40;

/// The URL prefixes of sqlx and of SQLite itself.
const URL_PREFIXES: [&str; 2] = ["sqlite:", "file:"];

/// A plain `BEGIN` would fail on meeting another writer, not wait for it.
///
/// A statement keeps a journal of the pages that it changes. A batch's would spill into a new file
/// at every commit, so it is held in memory, unless it can be as large as all the games.
///
/// Setting the application id, which spells `Tblr`, puts the header into the WAL for [`wal`] to read.
pub(super) fn begin(level: LockLevel) -> &'static str {
    match level {
        LockLevel::ManyGames => {
            "PRAGMA temp_store = FILE; BEGIN IMMEDIATE; PRAGMA application_id = 0x54626c72"
        }
        _ => "PRAGMA temp_store = MEMORY; BEGIN IMMEDIATE; PRAGMA application_id = 0x54626c72",
    }
}

/// In WAL mode each open connection holds a shared lock on the file, so this fails beside a server.
pub(in crate::store) async fn lock_exclusively(db: &mut Connection) -> Result<(), OpenError> {
    let lock =
        "PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
    match db.execute(lock).await {
        Err(sqlx::Error::Database(cause))
            if primary(&cause.code().unwrap_or_default()) == Some(BUSY) =>
        {
            Err(OpenError::InUse)
        }
        Err(error) => Err(error.into()),
        Ok(_) => {
            wal::start_epochs(db).await?;
            Ok(db.execute(FOR_WRITING).await.map(drop)?)
        }
    }
}

/// The file that a path or a URL names, if a database could be there.
pub(in crate::store) fn file_of(location: &str) -> Result<PathBuf, OpenError> {
    if is_for_a_server(location) {
        return Err(OpenError::UnknownKind);
    }
    let path = path_of(location)?;
    if location.contains(":memory:")
        || location.contains("mode=memory")
        || path.is_dir()
        || path == Path::new("")
    {
        return Err(OpenError::NotAFile);
    }
    // SQLite keeps its other files beside the one that a link leads to, which need not exist yet.
    let targets = std::iter::successors(Some(path.clone()), |link| {
        Some(link.with_file_name(link.read_link().ok()?))
    });
    let path = targets.take(MOST_LINKS).last().unwrap_or(path);
    folder_of(&path)?;
    Ok(path)
}

/// The URL of a file that is safe to open. This process must have no connection to it yet.
pub(in crate::store) fn url(path: &Path, may_create: bool) -> Result<String, OpenError> {
    wal::refuse_foreign(path)?;
    match path.metadata() {
        // SQLite would take a file of one byte for an empty database.
        Ok(file) if file.len() == 1 => return Err(OpenError::NotADatabase),
        Ok(_) => {}
        Err(_) if may_create => create_private(path)?,
        Err(_) => return Err(OpenError::Missing),
    }
    Ok(format!("sqlite:{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC)))
}

fn path_of(location: &str) -> Result<PathBuf, OpenError> {
    let Some(rest) = URL_PREFIXES.iter().find_map(|prefix| location.strip_prefix(prefix)) else {
        return Ok(location.into());
    };
    let query = rest.split_once('?').unwrap_or_default().1;
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        if !matches!((&*name, &*value), ("mode", "rw" | "rwc" | "memory") | ("cache", _)) {
            return Err(OpenError::NotForAFile(name.escape_debug().to_string()));
        }
    }
    let url = format!("sqlite:{}", rest.strip_prefix("file:").unwrap_or(rest));
    Ok(url.parse::<SqliteConnectOptions>()?.get_filename().to_owned())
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
    let is_a_path = match location.as_bytes() {
        [b'/' | b'\\' | b'.', ..] => true,
        [drive, b':', b'/' | b'\\', ..] => drive.is_ascii_alphabetic(),
        _ => URL_PREFIXES.iter().any(|prefix| location.starts_with(prefix)),
    };
    let has_credentials = location.contains("password=")
        || location.split_once(':').is_some_and(|(_, rest)| rest.contains('@'));
    !is_a_path && (location.contains("://") || has_credentials)
}

/// Sets the file apart from any copy that was made of it until now.
pub(in crate::store) async fn leave_copies_behind(db: &mut Connection) -> sqlx::Result<()> {
    // A WAL can follow the epoch before its first, so one step would not be enough.
    for _ in 0..2 {
        wal::next_epoch(db).await?;
        truncate_long_wal(db, 0).await?;
    }
    Ok(())
}

#[derive(Debug, PartialEq)]
pub(in crate::store) enum Truncation {
    NotDue,
    LeftToALongRead,
    Tried,
}

/// Overlapping readers can keep SQLite from ever restarting its WAL. Past `most_pages`, this waits
/// briefly for the current readers and truncates it. That blocks writes too, so it never waits for a
/// reader that is far behind, such as a backup.
pub(in crate::store) async fn truncate_long_wal(
    db: &mut Connection,
    most_pages: i64,
) -> sqlx::Result<Truncation> {
    let (_, pages, copied): (i64, i64, i64) =
        sqlx::query_as("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&mut *db).await?;
    if pages <= most_pages {
        return Ok(Truncation::NotDue);
    } else if pages - copied > most_pages / 10 {
        return Ok(Truncation::LeftToALongRead);
    }
    db.execute("PRAGMA busy_timeout = 30").await?;
    let emptied = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
    db.execute("PRAGMA busy_timeout = 5000").await?;
    emptied.map(|_| Truncation::Tried)
}

pub(super) fn is_transient(extended_code: &str) -> bool {
    const LOCKED: i32 = 6;
    const NO_MEMORY: i32 = 7;
    const READ_ONLY: i32 = 8;
    const IO: i32 = 10;
    const FULL: i32 = 13;
    const CANNOT_OPEN: i32 = 14;
    matches!(
        primary(extended_code),
        Some(BUSY | LOCKED | NO_MEMORY | READ_ONLY | IO | FULL | CANNOT_OPEN)
    )
}

fn primary(extended_code: &str) -> Option<i32> {
    extended_code.parse().ok().map(|code: i32| code & 0xff)
}

pub(in crate::store) fn folder_of(path: &Path) -> Result<&Path, OpenError> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if folder.is_dir() { Ok(folder) } else { Err(OpenError::MissingFolder(folder.to_owned())) }
}

/// A rename is durable only once its folder is synced. Windows cannot open a folder to do that.
pub(in crate::store) fn sync_folder_of(path: &Path) -> Result<(), OpenError> {
    if cfg!(unix) {
        std::fs::File::open(folder_of(path)?)?.sync_all()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_not_taken_for_a_servers_address_for_having_an_at_sign() {
        for path in
            [r"C:\Users\ana@corp\tablero.db", "d:/ana@corp/x.db", "/srv/a:b@c/x.db", "file:///x.db"]
        {
            assert!(!is_for_a_server(path), "{path}");
        }
        for address in ["ana:secreto@db/games", "mysql://db/games", "host=db password=secreto"] {
            assert!(is_for_a_server(address), "{address}");
        }
    }
}
