//! Copying a SQLite database to a new file.

use std::path::Path;

use sqlx::{ConnectOptions, Connection as _};

use crate::store::database::dialect::Dialect;
use crate::store::database::dialect::sqlite::{folder_of, is_for_a_server};
use crate::store::database::{Location, OpenError, opening};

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
    let mut db = source.connect().await?;
    sqlx::query("VACUUM INTO $1")
        .bind(draft.path().to_string_lossy().into_owned())
        .execute(&mut db)
        .await?;
    db.close().await?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(target).map_err(|refused| refused.error)?;
    // A new name is on disk only once its folder is. Windows cannot open one to say so.
    #[cfg(unix)]
    std::fs::File::open(folder)?.sync_all()?;
    Ok(())
}
