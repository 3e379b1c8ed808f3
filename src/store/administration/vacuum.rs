//! Rewriting a SQLite file after an erasure.
//!
//! `secure_delete` zeroes a row where it lies, but not the copies that SQLite left behind when it
//! moved the row between pages, nor any that an older version of Tablero left.

use sqlx::{Connection as _, Executor};

use crate::store::database::dialect::Dialect;
use crate::store::database::{Location, OpenError, opening};

/// It takes time in proportion to the file, so it is left for later if anyone else has that open.
pub(crate) async fn vacuum_if_due(location: &Location) -> Result<(), OpenError> {
    if location.dialect() != Dialect::Sqlite {
        return Ok(());
    }
    let mut db = match opening::open_exclusively(location).await {
        Err(OpenError::InUse) => return Ok(()),
        opened => opened?,
    };
    if db.fetch_optional("SELECT 1 FROM heartbeat WHERE must_vacuum = 1").await?.is_some() {
        tracing::info!("rewriting the database, to leave no trace of erased accounts");
        db.execute("VACUUM").await?;
        // If erased rows remain to be deleted, another vacuum will be needed.
        db.execute(
            "UPDATE heartbeat SET must_vacuum = EXISTS (SELECT 1 FROM players WHERE erased = 1)
                 OR EXISTS (SELECT 1 FROM games WHERE clear_at = 0)",
        )
        .await?;
    }
    Ok(db.close().await?)
}
