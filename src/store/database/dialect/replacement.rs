//! Replacing a SQLite database with another file, and keeping the old one.
//!
//! That takes several renames, and a crash may come between any two. So the new file first gets a
//! name that marks it as pending. From then on, whoever opens the database finishes the job.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::sqlite::sync_folder_of;
use super::wal::beside;
use crate::store::database::OpenError;

const PENDING: &str = ".restoring";
/// The database goes last, so that it is never without a WAL that it needs while it has its name.
const SUFFIXES: [&str; 4] = ["-wal", "-shm", "-journal", ""];

/// Returns the new path of the old database, if there was one.
pub(in crate::store) fn replace(
    database: &Path,
    with: &Path,
) -> Result<Option<PathBuf>, OpenError> {
    let _lock = lock(database)?;
    let aside = aside_path(database, with)?;
    if aside.symlink_metadata().is_ok() {
        return Err(OpenError::Occupied(aside));
    }
    fs::rename(with, beside(database, PENDING))?;
    sync_folder_of(database)?;
    finish(database)?;
    Ok(aside.exists().then_some(aside))
}

/// Finishes a replacement, if one is pending.
pub(in crate::store) fn finish(database: &Path) -> Result<(), OpenError> {
    let pending = beside(database, PENDING);
    let lock = match File::open(&pending) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        opened => opened?,
    };
    // Of two processes at this job, the slower would move the new database over the old one.
    lock.lock()?;
    if !pending.exists() {
        return Ok(());
    }
    let aside = aside_path(database, &pending)?;
    for suffix in SUFFIXES {
        let (from, to) = (beside(database, suffix), beside(&aside, suffix));
        match (from.exists(), to.exists()) {
            (false, _) => {}
            (true, false) => fs::rename(from, to)?,
            (true, true) => return Err(OpenError::Occupied(to)),
        }
    }
    sync_folder_of(database)?;
    fs::rename(pending, database)?;
    sync_folder_of(database)
}

/// It is named by the time of the new file, so that whoever finishes the job finds the same name.
fn aside_path(database: &Path, new: &Path) -> io::Result<PathBuf> {
    let written = Timestamp::try_from(new.metadata()?.modified()?).map_err(io::Error::other)?;
    Ok(beside(database, &written.strftime(".before-restore-%Y%m%dT%H%M%S%.3fZ").to_string()))
}

/// Fails if a process has the database open. It does not go through SQLite, which would write to the
/// files, and cannot open damaged ones.
pub(in crate::store) fn lock(database: &Path) -> Result<Option<File>, OpenError> {
    if !database.exists() {
        return Ok(None);
    }
    let file = File::options().read(true).write(true).open(database)?;
    #[cfg(unix)]
    {
        use rustix::fs::{FlockOperation, fcntl_lock};
        use rustix::io::Errno;
        match fcntl_lock(&file, FlockOperation::NonBlockingLockExclusive) {
            Err(Errno::AGAIN | Errno::ACCESS) => Err(OpenError::InUse),
            locked => Ok(locked.map(|()| Some(file)).map_err(io::Error::from)?),
        }
    }
    #[cfg(not(unix))]
    file.try_lock().map(|()| Some(file)).map_err(|_| OpenError::InUse)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replacement_that_was_cut_short_after_any_rename_is_finished_with_every_file_kept() {
        for renamed in 0..=SUFFIXES.len() {
            let folder = tempfile::tempdir().unwrap();
            let database = &folder.path().join("games.db");
            fs::write(beside(database, PENDING), "new").unwrap();
            let aside = &aside_path(database, &beside(database, PENDING)).unwrap();
            for (step, suffix) in SUFFIXES.into_iter().enumerate() {
                let name = if step < renamed { aside } else { database };
                fs::write(beside(name, suffix), format!("old{suffix}")).unwrap();
            }

            finish(database).unwrap();
            assert_eq!(fs::read_to_string(database).unwrap(), "new");
            for suffix in SUFFIXES {
                assert_eq!(
                    fs::read_to_string(beside(aside, suffix)).unwrap(),
                    format!("old{suffix}")
                );
            }
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1 + SUFFIXES.len());
        }
    }

    #[test]
    fn several_that_finish_one_replacement_at_once_all_succeed_and_lose_nothing() {
        for _ in 0..20 {
            let folder = tempfile::tempdir().unwrap();
            let database = &folder.path().join("games.db");
            fs::write(database, "old").unwrap();
            fs::write(beside(database, PENDING), "new").unwrap();
            let aside = aside_path(database, &beside(database, PENDING)).unwrap();
            let start = std::sync::Barrier::new(4);
            std::thread::scope(|threads| {
                for _ in 0..4 {
                    threads.spawn(|| {
                        start.wait();
                        finish(database).unwrap();
                    });
                }
            });
            assert_eq!(fs::read_to_string(database).unwrap(), "new");
            assert_eq!(fs::read_to_string(aside).unwrap(), "old");
        }
    }
}
