//! All that differs between the two databases: migrating, locking and notification.

mod locks;
mod migrations;
pub(in crate::store) mod postgres;
pub(in crate::store) mod postgres_url;
pub(in crate::store) mod replacement;
pub(in crate::store) mod sqlite;
pub(in crate::store) mod wal;

use sqlx::error::DatabaseError;
use sqlx::migrate::Migrator;
use sqlx::{Executor, SqlSafeStr, SqlStr};

pub(in crate::store) use self::locks::{LockLevel, LockTarget};
use super::{Connection, OpenError};
use crate::store::database::changes::Topic;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum Dialect {
    Sqlite,
    Postgres,
}

/// Whether the same statement could succeed later.
pub(super) fn is_transient(error: &dyn DatabaseError) -> bool {
    let code = error.code().unwrap_or_default();
    if error.try_downcast_ref::<sqlx::sqlite::SqliteError>().is_some() {
        sqlite::is_transient(&code)
    } else {
        postgres::is_transient(&code)
    }
}

impl Dialect {
    pub fn of(db: &Connection) -> Self {
        if db.backend_name() == <sqlx::Sqlite as sqlx::Database>::NAME {
            Self::Sqlite
        } else {
            Self::Postgres
        }
    }

    /// `games` are the keys of those that the transaction will change.
    pub fn begin_write(self, level: LockLevel, targets: &[LockTarget], games: &[i64]) -> SqlStr {
        match self {
            Self::Sqlite => sqlite::begin(level).into_sql_str(),
            Self::Postgres => locks::begin(level, targets, games).into_sql_str(),
        }
    }

    /// Begins a read-only transaction whose queries all see one snapshot.
    pub fn begin_snapshot(self) -> &'static str {
        match self {
            Self::Sqlite => "BEGIN",
            Self::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        }
    }

    /// Commits, and tells other servers what changed.
    pub async fn commit(self, db: &mut Connection, changed: &[Topic]) -> sqlx::Result<()> {
        match self {
            Self::Postgres if !changed.is_empty() => {
                db.execute(postgres::notify_and_commit(changed)).await
            }
            _ => db.execute("COMMIT").await,
        }
        .map(drop)
    }

    /// Periodic maintenance, to be called between transactions.
    pub async fn maintenance(self, db: &mut Connection) -> sqlx::Result<()> {
        match self {
            Self::Sqlite => {
                wal::next_epoch(db).await?;
                sqlite::truncate_long_wal(db, sqlite::LONGEST_LOG).await.map(drop)
            }
            Self::Postgres => Ok(()),
        }
    }

    /// Finds corruption in the file itself. PostgreSQL has tools of its own for that.
    pub async fn file_faults(self, db: &mut Connection) -> sqlx::Result<Vec<String>> {
        match self {
            Self::Sqlite => sqlx::query_scalar(sqlite::FILE_FAULTS).fetch_all(db).await,
            Self::Postgres => Ok(Vec::new()),
        }
    }

    /// The statements that a new connection runs first, for a writer and for a reader.
    pub(super) fn settings(self) -> (&'static str, &'static str) {
        match self {
            Self::Sqlite => (sqlite::FOR_WRITING, sqlite::FOR_READING),
            Self::Postgres => (postgres::FOR_WRITING, postgres::FOR_READING),
        }
    }

    pub(super) fn migrator(self) -> &'static Migrator {
        match self {
            Self::Sqlite => &migrations::SQLITE,
            Self::Postgres => &migrations::POSTGRES,
        }
    }

    /// The storage format that this version writes.
    pub fn newest_format(self) -> i64 {
        self.migrator().iter().map(|migration| migration.version).max().unwrap_or(0)
    }

    /// A query for the size of the database.
    pub fn bytes(self) -> &'static str {
        match self {
            Self::Sqlite => {
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            }
            Self::Postgres => "SELECT pg_database_size(current_database())",
        }
    }

    /// Whether the database is ours or empty, and no newer than this version.
    pub(super) async fn inspect(
        self,
        db: &mut Connection,
        may_create: bool,
    ) -> Result<(), OpenError> {
        let list_tables = match self {
            Self::Sqlite => sqlite::TABLES,
            Self::Postgres if !postgres::is_in_utf8(db).await? => return Err(OpenError::NotUtf8),
            Self::Postgres => postgres::TABLES,
        };
        let tables: Vec<String> = sqlx::query_scalar(list_tables).fetch_all(&mut *db).await?;
        let (logs, others): (Vec<_>, Vec<_>) =
            tables.iter().partition(|&table| table == "_sqlx_migrations");
        if others.is_empty() {
            return if may_create { Ok(()) } else { Err(OpenError::Missing) };
        }
        let log = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
        let applied: Vec<(i64, Vec<u8>)> =
            if logs.is_empty() { Vec::new() } else { log.fetch_all(db).await? };
        let is_ours = |(version, checksum): &(i64, Vec<u8>)| {
            self.migrator()
                .iter()
                .any(|ours| ours.version == *version && ours.checksum == *checksum)
        };
        match applied.first() {
            Some(first) if is_ours(first) && applied.iter().all(is_ours) => Ok(()),
            Some(first) if is_ours(first) => Err(OpenError::Newer),
            _ => Err(OpenError::Foreign),
        }
    }
}
