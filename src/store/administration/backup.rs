//! Copying a SQLite database to a new file.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection as _};

use crate::store::database::dialect::Dialect;
use crate::store::database::dialect::sqlite::{folder_of, is_for_a_server};
use crate::store::database::{Location, OpenError, opening};

/// A move's fsync waits for any other on the same disk, so a backup syncs in small pieces.
const BYTES_A_FLUSH: u64 = 4 << 20;
/// In steps of SQLite's virtual machine, which takes a few to copy a row.
const STEPS_BETWEEN_CHECKS: i32 = 1000;

/// Syncs a file a little at a time while SQLite writes it.
struct Flusher {
    file: File,
    flushed: u64,
}

impl Flusher {
    fn flush_if_due(&mut self) -> io::Result<()> {
        let length = self.file.metadata()?.len();
        if length >= self.flushed + BYTES_A_FLUSH {
            self.file.sync_data()?;
            self.flushed = length;
        }
        Ok(())
    }
}

/// Writes a consistent copy that appears whole or not at all. It neither migrates nor blocks play.
pub(crate) async fn back_up(location: &Location, target: &Path) -> Result<(), OpenError> {
    if location.dialect() != Dialect::Sqlite {
        return Err(OpenError::NeedsPgDump);
    }
    if is_for_a_server(&target.to_string_lossy()) {
        return Err(OpenError::TargetIsNoPath);
    }
    let source = opening::find(location, false).await?;
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::Occupied(target.to_owned()));
    }
    // In a folder of its own, so that SQLite's journal is removed with it, however this ends.
    let folder = folder_of(target)?;
    let workshop = tempfile::Builder::new().prefix(".tablero-backup-").tempdir_in(folder)?;
    let draft = tempfile::NamedTempFile::new_in(&workshop)?;
    let mut db = SqliteConnectOptions::try_from(&source)?.connect().await?;
    let (mut flusher, failure) =
        (Flusher { file: draft.reopen()?, flushed: 0 }, Arc::new(OnceLock::new()));
    let noted = Arc::clone(&failure);
    db.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_CHECKS, move || {
        flusher.flush_if_due().map_err(|error| noted.set(error.kind())).is_ok()
    });
    let vacuum = sqlx::query("VACUUM INTO $1").bind(draft.path().to_string_lossy().into_owned());
    let written = vacuum.execute(&mut db).await;
    if let Some(&kind) = failure.get() {
        return Err(io::Error::from(kind).into());
    }
    written?;
    db.close().await?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(target).map_err(|refused| refused.error)?;
    // A rename is durable only once its folder is synced. Windows cannot open a folder to do that.
    #[cfg(unix)]
    File::open(folder)?.sync_all()?;
    Ok(())
}
