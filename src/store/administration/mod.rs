//! The database as a whole: health checks, integrity checks, copies and restores.

mod backup;
mod copy;
mod draft_folder;
mod integrity;
mod recount;
mod restore;
mod status;
mod vacuum;

use std::sync::Arc;

pub(crate) use self::backup::{
    Draft, LastBackup, MigrationBackup, back_up, backup_needed_to_migrate, note_backup,
};
pub(crate) use self::copy::{CopyError, copy};
pub(crate) use self::restore::{RestoreTarget, Restored};
pub(crate) use self::status::{Census, DatabaseStatus, status};
pub(crate) use self::vacuum::vacuum_if_due;
use super::database::{Database, Result, WriteCounts};

#[derive(Clone)]
pub(crate) struct AdministrationStore(pub(super) Arc<Database>);

impl AdministrationStore {
    /// Whether a write would be committed now.
    pub async fn check_health(&self) -> Result<()> {
        self.0.writer.check_health().await
    }

    pub fn write_counts(&self) -> WriteCounts {
        self.0.writer.counts()
    }

    /// Commits what is queued and closes every connection.
    pub async fn close(&self) {
        self.0.close().await;
    }
}
