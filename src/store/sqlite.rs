//! What is particular to SQLite: connecting, migrating and locking.

use std::path::Path;
use std::time::Duration;

use sqlx::error::DatabaseError;
use sqlx::migrate::Migrator;
use sqlx::pool::PoolOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection as _};

use super::{OpenError, Pool};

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

pub(super) async fn open(location: &str) -> Result<Pools, OpenError> {
    let file = locate(location)?.busy_timeout(PATIENCE).disable_statement_logging();
    if file.get_filename().exists() {
        inspect(&file).await?;
    }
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
    match path.parent() {
        _ if path.is_dir() || path == Path::new("") => Err(OpenError::NotAFile),
        Some(folder) if folder != Path::new("") && !folder.is_dir() => {
            Err(OpenError::MissingFolder(folder.to_owned()))
        }
        _ => Ok(file),
    }
}

/// Makes sure that an existing file is ours to change, without changing it.
async fn inspect(file: &SqliteConnectOptions) -> Result<(), OpenError> {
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
