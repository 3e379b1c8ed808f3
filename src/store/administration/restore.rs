//! Putting a backup in the place of a SQLite database.

use std::path::{Path, PathBuf};

use super::status::status_of_file;
use super::{Census, Draft};
use crate::store::database::dialect::replacement;
use crate::store::database::{Location, OpenError};

/// A database that no process had open when this was made.
pub(crate) struct RestoreTarget(PathBuf);

pub(crate) struct Restored {
    pub now: Census,
    /// `None` if there was no database, or it could not be read.
    pub before: Option<Census>,
    /// Where the database that was there has gone.
    pub set_aside: Option<PathBuf>,
}

impl RestoreTarget {
    pub fn new(location: &Location) -> Result<Self, OpenError> {
        let file = location.file()?;
        replacement::finish(&file)?;
        replacement::lock(&file)?;
        Ok(Self(file))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// `backup` must be on the same file system.
    pub async fn replace_with(self, backup: Draft) -> Result<Restored, OpenError> {
        let now = status_of_file(backup.path()).await?.census;
        let before = status_of_file(&self.0).await.ok().map(|status| status.census);
        #[cfg(unix)]
        give_to_owner_of(&self.0, backup.path())?;
        Ok(Restored { now, before, set_aside: replacement::replace(&self.0, backup.path())? })
    }
}

/// A database that root has restored must still be open to the server's user.
#[cfg(unix)]
fn give_to_owner_of(database: &Path, file: &Path) -> Result<(), OpenError> {
    use std::os::unix::fs::{MetadataExt, chown};

    use crate::store::database::dialect::sqlite::folder_of;

    if rustix::process::geteuid().is_root() {
        let model =
            std::fs::metadata(if database.exists() { database } else { folder_of(database)? })?;
        chown(file, Some(model.uid()), Some(model.gid()))?;
    }
    Ok(())
}
