//! What is particular to SQLite: connecting, migrating and locking.

use std::path::Path;
use std::time::Duration;

use sqlx::error::DatabaseError;
use sqlx::migrate::Migrator;
use sqlx::pool::PoolOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection as _};

use super::{Connection, Location, OpenError, Pool};

/// Takes the write lock at once. A plain `BEGIN` would fail on meeting another writer, not wait.
pub(super) const BEGIN_WRITE: &str = "BEGIN IMMEDIATE";

const PATIENCE: Duration = Duration::from_secs(5);
/// Room for a statement of each batch size beside the ordinary ones.
const CACHED_STATEMENTS: usize = 256;

static MIGRATOR: Migrator = sqlx::migrate!("migrations/sqlite");

pub(super) struct Pools {
    pub writes: Pool,
    pub reads: Pool,
    pub reports: Pool,
}

pub(super) async fn open(location: &Location, may_create: bool) -> Result<Pools, OpenError> {
    let file = find(location, may_create).await?;
    let writable = file
        .clone()
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .foreign_keys(true)
        .statement_cache_capacity(CACHED_STATEMENTS);
    let writes = pool(1).connect_with(writable).await?;
    MIGRATOR.run(&writes).await?;
    let readable = file.pragma("query_only", "ON");
    let reads = pool(4).connect_with(readable.clone()).await?;
    Ok(Pools { writes, reads, reports: pool(2).connect_lazy_with(readable) })
}

/// Writes a consistent copy that appears whole or not at all. It neither migrates nor blocks play.
pub(crate) async fn back_up(location: &Location, target: &Path) -> Result<(), OpenError> {
    let source = find(location, false).await?;
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::Occupied(target.to_owned()));
    }
    let draft =
        tempfile::Builder::new().prefix(".tablero-backup-").tempfile_in(folder_of(target)?)?;
    let mut db = source.connect().await?;
    sqlx::query("VACUUM INTO $1")
        .bind(draft.path().to_string_lossy().into_owned())
        .execute(&mut db)
        .await?;
    db.close().await?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(target).map(drop).map_err(|refused| refused.error.into())
}

/// Damage that SQLite itself finds in the file.
pub(super) async fn file_faults(db: &mut Connection) -> sqlx::Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "SELECT 'the file: ' || integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
    );
    query.fetch_all(db).await
}

/// Readers that always overlap keep SQLite from ever restarting its log. Past a size that normal
/// running never reaches, this waits for those under way and empties it.
pub(super) async fn keep_log_short(db: &mut Connection) -> sqlx::Result<()> {
    const MOST_PAGES: i64 = 50_000;
    let (_, pages, _): (i64, i64, i64) =
        sqlx::query_as("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&mut *db).await?;
    if pages > MOST_PAGES {
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(db).await?;
    }
    Ok(())
}

async fn find(location: &Location, may_create: bool) -> Result<SqliteConnectOptions, OpenError> {
    let file = locate(&location.0)?.busy_timeout(PATIENCE).disable_statement_logging();
    if file.get_filename().exists() {
        inspect(&file).await?;
    } else if !may_create {
        return Err(OpenError::Missing);
    }
    Ok(file)
}

fn folder_of(path: &Path) -> Result<&Path, OpenError> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if folder.is_dir() { Ok(folder) } else { Err(OpenError::MissingFolder(folder.to_owned())) }
}

fn pool(connections: u32) -> PoolOptions<sqlx::Sqlite> {
    PoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
}

fn locate(location: &str) -> Result<SqliteConnectOptions, OpenError> {
    if location.contains(":memory:") || location.contains("mode=memory") {
        return Err(OpenError::NotAFile);
    }
    let file = if location.starts_with("sqlite:") {
        location.parse()?
    } else {
        SqliteConnectOptions::new().filename(location)
    };
    let path = file.get_filename();
    if path.is_dir() || path == Path::new("") {
        return Err(OpenError::NotAFile);
    }
    folder_of(path)?;
    Ok(file)
}

/// Makes sure that an existing file is ours to change, without changing it.
async fn inspect(file: &SqliteConnectOptions) -> Result<(), OpenError> {
    // SQLite takes a file of one byte for an empty database.
    if file.get_filename().metadata()?.len() == 1 {
        return Err(OpenError::NotADatabase);
    }
    let mut db = file.clone().pragma("query_only", "ON").connect().await?;
    let verdict = async {
        let tables: Vec<String> =
            sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
                .fetch_all(&mut db)
                .await?;
        if !tables.iter().any(|table| table == "_sqlx_migrations") {
            return if tables.is_empty() { Ok(()) } else { Err(OpenError::Foreign) };
        }
        let applied: Vec<i64> =
            sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&mut db).await?;
        let all_known = applied.iter().all(|&version| MIGRATOR.version_exists(version));
        if all_known { Ok(()) } else { Err(OpenError::Newer) }
    }
    .await;
    db.close().await?;
    verdict
}

/// Whether the same statement could succeed later.
pub(super) fn is_passing(error: &dyn DatabaseError) -> bool {
    const BUSY: i32 = 5;
    const LOCKED: i32 = 6;
    const NO_MEMORY: i32 = 7;
    const READ_ONLY: i32 = 8;
    const IO: i32 = 10;
    const FULL: i32 = 13;
    const CANNOT_OPEN: i32 = 14;
    let extended_code = error.code().and_then(|code| code.parse::<i32>().ok());
    extended_code.is_some_and(|code| {
        matches!(code & 0xff, BUSY | LOCKED | NO_MEMORY | READ_ONLY | IO | FULL | CANNOT_OPEN)
    })
}
