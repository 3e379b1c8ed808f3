//! Backing up a SQLite database on a schedule. The folder itself says when the next is due, so a
//! restart neither skips one nor makes an extra one.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use super::backup_folder::BackupFolder;
use crate::store::administration::{AdministrationStore, LastBackup};
use crate::time::{Clock, Time};

/// The clock may be set or the machine suspended meanwhile.
const LONGEST_SLEEP: Duration = Duration::from_mins(1);
const LONGEST_WAIT_TO_RETRY: Duration = Duration::from_mins(5);

pub(crate) struct BackupSchedule {
    pub folder: PathBuf,
    /// At least a second.
    pub every: Duration,
    pub keep: NonZeroUsize,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct BackupHealth {
    pub last_good: Option<Time>,
    /// Since the server started.
    pub failures: u64,
}

pub(crate) struct Backups {
    store: AdministrationStore,
    clock: Clock,
    /// `None` unless there is a schedule.
    health: watch::Sender<Option<BackupHealth>>,
}

impl Backups {
    pub(in crate::service) fn new(store: AdministrationStore, clock: Clock) -> Self {
        Self { store, clock, health: watch::Sender::new(None) }
    }

    pub fn health(&self) -> Option<BackupHealth> {
        *self.health.borrow()
    }

    /// It runs until it is dropped.
    pub(in crate::service) async fn run(&self, schedule: &BackupSchedule) {
        self.update_health(|_| ());
        loop {
            let wait = self.back_up_if_due(schedule).await.unwrap_or_else(|cause| {
                tracing::error!(%cause, folder = ?schedule.folder, "a backup failed");
                self.update_health(|health| health.failures += 1);
                schedule.every.min(LONGEST_WAIT_TO_RETRY)
            });
            sleep(wait).await;
        }
    }

    /// Returns how long to wait before looking again.
    async fn back_up_if_due(&self, schedule: &BackupSchedule) -> Result<Duration, Box<dyn Error>> {
        let folder =
            BackupFolder { path: &schedule.folder, database_id: self.store.database_id().await? };
        let now = self.clock.now();
        // One from the future, made before the clock was put right, must not hold up the schedule.
        let last = folder.times()?.into_iter().rfind(|&time| time <= now);
        self.update_health(|health| health.last_good = last);
        let wait =
            last.map_or(Duration::ZERO, |last| schedule.every.saturating_sub(now.since(last)));
        if let Some(last) = last.filter(|_| !wait.is_zero()) {
            // A restored backup has no note of itself.
            if self.store.last_backup().await?.is_none_or(|noted| noted.at < last) {
                self.store.note_backup(LastBackup::new(last, &folder.file_at(last))).await?;
            }
            return Ok(wait.min(LONGEST_SLEEP));
        }

        let draft = self.store.draft_backup(folder.path).await?;
        draft.verify().await?;
        let file = folder.file_at(now);
        draft.keep_as(&file)?;
        tracing::info!(?file, "backed up");
        self.update_health(|health| health.last_good = Some(now));
        folder.remove_old(schedule.keep.get(), &file)?;
        self.store.note_backup(LastBackup::new(now, &file)).await?;
        Ok(Duration::ZERO)
    }

    fn update_health(&self, change: impl FnOnce(&mut BackupHealth)) {
        self.health.send_modify(|health| change(health.get_or_insert_default()));
    }
}
