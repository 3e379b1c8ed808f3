//! The scheduled backups of one database, among whatever else is in their folder.
//!
//! Each name ends in a hash of its time and the database's id. So neither someone's own file nor
//! another database's backup is ever taken for one of them, and a new, empty database cannot push out
//! the backups of the one that it replaced.

use std::fs::{self, DirBuilder};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use crate::service::sha256_of;
use crate::time::Time;

const PREFIX: &str = "tablero-";
const HASH_DIGITS: usize = 8;

pub(super) struct BackupFolder<'a> {
    pub path: &'a Path,
    pub database_id: String,
}

impl BackupFolder<'_> {
    pub fn file_at(&self, time: Time) -> PathBuf {
        let time = time.for_a_file_name();
        self.path.join(format!("{PREFIX}{time}-{}.db", self.hash_of(&time)))
    }

    /// When each backup was made, oldest first. The folder is created if it is missing.
    pub fn times(&self) -> io::Result<Vec<Time>> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(self.path)?;
        let time_of = |name: &String| {
            let time =
                name.strip_prefix(PREFIX)?.split('-').next()?.parse::<Timestamp>().ok()?.into();
            (self.file_at(time) == self.path.join(name)).then_some(time)
        };
        let mut times: Vec<Time> = self.names()?.iter().filter_map(time_of).collect();
        times.sort();
        Ok(times)
    }

    /// Leaves `keep` backups. `newest` stays, even if the clock has gone back and others look newer.
    pub fn remove_old(&self, keep: usize, newest: &Path) -> io::Result<()> {
        let files = self.times()?.into_iter().rev().map(|time| self.file_at(time));
        files
            .filter(|file| file != newest)
            .skip(keep.saturating_sub(1))
            .try_for_each(fs::remove_file)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(self.path)?;
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn hash_of(&self, text: &str) -> String {
        sha256_of(&format!("{} {text}", self.database_id)).chars().take(HASH_DIGITS).collect()
    }
}
