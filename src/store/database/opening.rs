//! The first connection, and migrating.

use std::time::Duration;

use sqlx::any::AnyConnectOptions;
use sqlx::{ConnectOptions, Connection as _};

use super::dialect::{Dialect, postgres_url, replacement, sqlite, wal};
use super::pools::Pools;
use super::{Connection, Location, OpenError};

const FIRST_CONNECTION: Duration = Duration::from_secs(10);

/// Connects to a database that is ours or empty, and brings it up to date.
pub(in crate::store) async fn open(
    location: &Location,
    may_create: bool,
) -> Result<Pools, OpenError> {
    let dialect = location.dialect();
    let options = find(location, may_create).await?;
    if dialect == Dialect::Sqlite {
        let mut db = options.connect().await?;
        wal::start_epochs(&mut db).await?;
        db.close().await?;
    }
    let pools = Pools::new(dialect, &options);
    dialect.migrator().run(&pools.writes).await?;
    if dialect == Dialect::Sqlite {
        // It is only a precaution, and must not keep a database on a full disk from being read.
        let _ = sqlite::leave_copies_behind(&mut *pools.writes.acquire().await?).await;
    }
    Ok(pools)
}

/// The only connection to a SQLite database, brought up to date. No other can open until it closes.
pub(in crate::store) async fn open_exclusively(
    location: &Location,
) -> Result<Connection, OpenError> {
    let mut db = find(location, false).await?.connect().await?;
    sqlite::lock_exclusively(&mut db).await?;
    Dialect::Sqlite.migrator().run(&mut db).await?;
    Ok(db)
}

/// Makes sure that a database is ours to change, without changing it.
pub(in crate::store) async fn find(
    location: &Location,
    may_create: bool,
) -> Result<AnyConnectOptions, OpenError> {
    sqlx::any::install_default_drivers();
    let dialect = location.dialect();
    let (url, is_tls_implied) = match dialect {
        Dialect::Sqlite => {
            let file = location.file()?;
            replacement::finish(&file)?;
            (sqlite::url(&file, may_create)?, false)
        }
        Dialect::Postgres => {
            let checked = postgres_url::checked(location.text(), |name| std::env::var(name).ok())?;
            (checked.url, checked.is_tls_implied)
        }
    };
    let options = url.parse::<AnyConnectOptions>()?.disable_statement_logging();
    let connected = tokio::time::timeout(FIRST_CONNECTION, options.connect()).await;
    let mut db = match connected.map_err(std::io::Error::from)? {
        Err(error) if is_tls_implied && is_of_tls(&error) => {
            return Err(OpenError::Unverified(error));
        }
        connected => connected?,
    };
    let verdict = dialect.inspect(&mut db, may_create).await;
    db.close().await?;
    verdict.map(|()| options)
}

/// rustls reports a certificate that it refuses as invalid data.
fn is_of_tls(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(cause) => cause.kind() == std::io::ErrorKind::InvalidData,
        other => matches!(other, sqlx::Error::Tls(_)),
    }
}

#[cfg(test)]
mod tests {
    use sqlx::Executor;

    use super::sqlite::{Truncation, truncate_long_wal};
    use super::*;

    #[tokio::test]
    async fn a_log_that_a_reader_let_grow_is_emptied_once_the_reader_is_done_and_never_waits_for_it()
     {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("test.db").to_str().unwrap().into();
        let pools = open(&location, true).await.unwrap();
        let log_size = || folder.path().join("test.db-wal").metadata().unwrap().len();
        let mut reader = pools.reads.begin().await.unwrap();
        reader.execute("SELECT beats FROM heartbeat").await.unwrap();
        let mut db = pools.writes.acquire().await.unwrap();
        for _ in 0..101 {
            db.execute("UPDATE heartbeat SET beats = beats + 1").await.unwrap();
        }

        assert_eq!(truncate_long_wal(&mut db, 1000).await.unwrap(), Truncation::NotDue);
        assert_eq!(truncate_long_wal(&mut db, 100).await.unwrap(), Truncation::LeftToALongRead);
        assert!(log_size() > 100 * 4096);
        reader.commit().await.unwrap();
        assert_eq!(
            (truncate_long_wal(&mut db, 100).await.unwrap(), log_size()),
            (Truncation::Tried, 0)
        );
    }
}
