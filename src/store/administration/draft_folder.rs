//! The temporary folder that a backup is written in.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

const PREFIX: &str = ".tablero-backup-";
const LOCK_FILE: &str = "tablero.lock";

/// Dropping it removes it. It holds a file lock, so one that a killed process left can be told from one in use.
pub(super) struct DraftFolder {
    _lock: File,
    folder: TempDir,
}

impl DraftFolder {
    /// It first removes those that killed processes have left in `parent`.
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(PREFIX)
                && is_abandoned(&entry.path())
            {
                // It may be another user's, which is no reason to go without a backup.
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        // The file gets its name only once it is locked.
        let lock = tempfile::NamedTempFile::new_in(&folder)?;
        lock.as_file().lock()?;
        Ok(Self { _lock: lock.persist(folder.path().join(LOCK_FILE))?, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn is_abandoned(folder: &Path) -> bool {
    File::open(folder.join(LOCK_FILE)).is_ok_and(|file| file.try_lock().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_abandoned_draft_is_removed() {
        let parent = tempfile::tempdir().unwrap();
        let in_use = DraftFolder::new_in(parent.path()).unwrap();
        let [abandoned, foreign] =
            ["killed", "mine"].map(|name| parent.path().join(format!("{PREFIX}{name}")));
        fs::create_dir(&foreign).unwrap();
        fs::create_dir(&abandoned).unwrap();
        fs::write(abandoned.join(LOCK_FILE), "").unwrap();

        DraftFolder::new_in(parent.path()).unwrap();
        assert!(in_use.path().exists() && foreign.exists() && !abandoned.exists());
    }
}
