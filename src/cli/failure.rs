//! Why a command failed.

use std::io;
use std::path::PathBuf;

use super::roster::RosterError;
use crate::engine::StuckBots;
use crate::registry::CannotHost;
use crate::service;
use crate::store::OpenError;
use crate::store::administration::CopyError;

/// Why a command failed, in one line.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("cannot listen on {address:?}: {cause}. Choose another address with --listen")]
    Listen { address: String, cause: io::Error },
    #[error("cannot open {location}: {cause}")]
    Open { location: String, cause: OpenError },
    #[error("cannot back up {location}: {cause}")]
    Backup { location: String, cause: OpenError },
    #[error("a backup is not text, so send it to a file or a pipe")]
    BackupToTerminal,
    #[error(
        "--backup-dir, --backup-every and --backup-keep are for SQLite. Back PostgreSQL up with pg_dump, and leave them out"
    )]
    ScheduleOnPostgres,
    #[error("--backup-every and --backup-keep need --backup-dir, or no backup would be made")]
    ScheduleWithoutFolder,
    #[error(
        "cannot back up {location} before migrating it, so it is unchanged: {cause}. Make room beside it, or \
         run `tablero backup FILE` onto another disk and then add --no-migration-backup"
    )]
    MigrationBackup { location: String, cause: OpenError },
    #[error("cannot restore {location}: {cause}")]
    Restore { location: String, cause: OpenError },
    #[error("a backup is a file, so give its path")]
    BackupIsNoPath,
    #[error("{0:?} does not exist or is empty, so nothing was restored")]
    NoBackup(PathBuf),
    #[error("cannot use {file:?}, so nothing was restored: {cause}")]
    BadBackup { file: PathBuf, cause: OpenError },
    #[error(
        "faults found in the backup: {0}. Nothing was restored; choose another, or add --despite-faults"
    )]
    FaultsInBackup(usize),
    #[error("the account is removed, but the file could not be rewritten to leave no trace: {0}")]
    Vacuum(OpenError),
    #[error("cannot read the roster {file:?}: {cause}")]
    Roster { file: PathBuf, cause: RosterError },
    #[error("--expires-in is too far ahead")]
    TooFarAhead,
    #[error("cannot copy: {0}")]
    Copy(#[from] CopyError),
    #[error("{}: {cause}", file.display())]
    Verify { file: PathBuf, cause: String },
    #[error("{0}")]
    Lineup(String),
    #[error("faults found: {0}")]
    Faults(usize),
    #[error("{}", .0.cause().unwrap_or_else(|| .0.to_string()))]
    Service(#[from] service::Error),
    #[error(transparent)]
    Host(#[from] CannotHost),
    #[error(transparent)]
    Bots(#[from] StuckBots),
    #[error(transparent)]
    Io(#[from] io::Error),
}
