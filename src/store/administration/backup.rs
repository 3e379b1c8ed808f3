//! Copying a SQLite database to a new file.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use futures_util::FutureExt;
use sqlx::any::AnyConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection as _};
use tempfile::NamedTempFile;

use super::AdministrationStore;
use super::draft_folder::DraftFolder;
use crate::store::database::dialect::Dialect;
use crate::store::database::dialect::sqlite::{folder_of, is_for_a_server, sync_folder_of};
use crate::store::database::dialect::wal::beside;
use crate::store::database::{Connection, Error, Location, OpenError, opening, sql};
use crate::store::legacy::format_of;
use crate::time::{Clock, Time};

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

/// A consistent copy that has no name yet. Dropping it removes it.
pub(crate) struct Draft {
    file: NamedTempFile,
    /// It has a folder of its own, so that SQLite's journal is removed with it.
    _folder: DraftFolder,
}

impl Draft {
    /// Copies a database that this process does not have open, into the folder of `neighbour`. It
    /// neither migrates nor blocks play.
    pub async fn of(source: &Location, neighbour: &Path) -> Result<Self, OpenError> {
        source.file()?;
        Self::write(&opening::find(source, false).await?, folder_of(neighbour)?).await
    }

    async fn write(source: &AnyConnectOptions, folder: &Path) -> Result<Self, OpenError> {
        let folder = DraftFolder::new_in(folder)?;
        let file = NamedTempFile::new_in(folder.path())?;
        let mut db = SqliteConnectOptions::try_from(source)?.connect().await?;
        let (mut flusher, failure) =
            (Flusher { file: file.reopen()?, flushed: 0 }, Arc::new(OnceLock::new()));
        // SQLite works on a thread of its own, which must stop if this future is dropped.
        let noted = Arc::downgrade(&failure);
        db.lock_handle().await?.set_progress_handler(STEPS_BETWEEN_CHECKS, move || {
            noted.upgrade().is_some_and(|failure| {
                flusher.flush_if_due().map_err(|error| failure.set(error.kind())).is_ok()
            })
        });
        let vacuum = sqlx::query("VACUUM INTO $1").bind(file.path().to_string_lossy().into_owned());
        let written = vacuum.execute(&mut db).await;
        if let Some(&kind) = failure.get() {
            return Err(io::Error::from(kind).into());
        }
        written?;
        db.close().await?;
        file.as_file().sync_all()?;
        Ok(Self { file, _folder: folder })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Reads it all back, and fails unless it is a sound database of ours.
    pub async fn verify(&self) -> Result<(), OpenError> {
        let mut db = opening::find(&self.path().into(), false).await?.connect().await?;
        let faults = Dialect::Sqlite.file_faults(&mut db).await;
        db.close().await?;
        faults?.into_iter().next().map_or(Ok(()), |fault| Err(OpenError::Damaged(fault)))
    }

    /// Gives it a name that no file has.
    pub fn keep_as(self, target: &Path) -> Result<(), OpenError> {
        self.file.persist_noclobber(target).map_err(|refused| refused.error)?;
        sync_folder_of(target)
    }
}

/// Writes a copy that appears whole or not at all.
pub(crate) async fn back_up(location: &Location, target: &Path) -> Result<(), OpenError> {
    location.file()?;
    if is_for_a_server(&target.to_string_lossy()) {
        return Err(OpenError::TargetIsNoPath);
    }
    if target.symlink_metadata().is_ok() {
        return Err(OpenError::Occupied(target.to_owned()));
    }
    Draft::of(location, target).await?.keep_as(target)
}

/// Notes a backup for `tablero status`, if the database's format has a place for that.
pub(crate) async fn note_backup(location: &Location, backup: &LastBackup) -> Result<(), OpenError> {
    let mut db = opening::find(location, false).await?.connect().await?;
    if format_of(&mut db).await? == Dialect::Sqlite.newest_format() {
        save(&mut db, backup).await?;
    }
    Ok(db.close().await?)
}

pub(crate) struct MigrationBackup {
    pub file: PathBuf,
    /// Before the migration.
    pub format: i64,
}

/// Where to back up a SQLite database that is about to be migrated. `None` if none is.
pub(crate) async fn backup_needed_to_migrate(
    location: &Location,
) -> Result<Option<MigrationBackup>, OpenError> {
    if location.is_on_a_server() {
        return Ok(None);
    }
    let mut db = match opening::find(location, false).await {
        Err(OpenError::Missing) => return Ok(None),
        found => found?.connect().await?,
    };
    let format = format_of(&mut db).await?;
    db.close().await?;
    let suffix = format!(".format-{format}-{}", Clock::system().now().for_a_file_name());
    let backup = MigrationBackup { file: beside(&location.file()?, &suffix), format };
    Ok((format < Dialect::Sqlite.newest_format()).then_some(backup))
}

#[derive(Clone)]
pub(crate) struct LastBackup {
    pub at: Time,
    pub file: String,
}

impl LastBackup {
    pub fn new(at: Time, file: &Path) -> Self {
        let absolute = std::path::absolute(file);
        Self { at, file: absolute.as_deref().unwrap_or(file).display().to_string() }
    }
}

pub(super) async fn last_backup(db: &mut Connection) -> sqlx::Result<Option<LastBackup>> {
    let noted = sql::query_as(
        "SELECT backed_up_at, backed_up_to FROM heartbeat WHERE backed_up_at IS NOT NULL",
    );
    let noted: Option<(i64, String)> = noted.fetch_optional(db).await?;
    Ok(noted.map(|(at, file)| LastBackup { at: at.into(), file }))
}

async fn save(db: &mut Connection, backup: &LastBackup) -> sqlx::Result<()> {
    let query = sql::query("UPDATE heartbeat SET backed_up_at = $1, backed_up_to = $2");
    query.bind(backup.at.micros()).bind(&backup.file).execute(db).await.map(drop)
}

/// These are for SQLite alone.
impl AdministrationStore {
    /// It is random, and a restored backup has the same one.
    pub async fn database_id(&self) -> Result<String, Error> {
        Ok(sql::query_scalar("SELECT database_id FROM heartbeat")
            .fetch_one(&self.0.reads())
            .await?)
    }

    pub async fn draft_backup(&self, folder: &Path) -> Result<Draft, OpenError> {
        Draft::write(&self.0.reads().connect_options(), folder).await
    }

    pub async fn last_backup(&self) -> Result<Option<LastBackup>, Error> {
        Ok(last_backup(&mut *self.0.reads().acquire().await?).await?)
    }

    pub async fn note_backup(&self, backup: LastBackup) -> Result<(), Error> {
        self.0.writer.write(backup, |db, backup| save(db, backup).boxed()).await
    }
}
