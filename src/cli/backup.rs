//! `tablero backup`, and the flags for backups on a schedule.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use clap::builder::{OsStringValueParser, TypedValueParser};

use super::age::parse_interval;
use super::failure::Failure;
use super::signals::stop_signal;
use crate::service::administration::BackupSchedule;
use crate::store::administration::{self, Draft, LastBackup};
use crate::store::{Location, OpenError};
use crate::time::Clock;

const STANDARD_OUTPUT: &str = "-";
const USUAL_INTERVAL: Duration = Duration::from_hours(1);
const USUALLY_KEPT: NonZeroUsize = NonZeroUsize::new(48).unwrap();

#[derive(Args)]
pub(super) struct ScheduleOptions {
    /// Back a SQLite database up to this folder, on a schedule
    #[arg(long = "backup-dir", global = true, env = "TABLERO_BACKUP_DIR", value_name = "DIR")]
    #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
    folder: Option<PathBuf>,
    /// How often, such as 30min, 6h or 1d [default: 1h]
    #[arg(long = "backup-every", global = true, env = "TABLERO_BACKUP_EVERY", value_name = "TIME", value_parser = parse_interval)]
    every: Option<Duration>,
    /// How many of those backups to keep [default: 48]
    #[arg(long = "backup-keep", global = true, env = "TABLERO_BACKUP_KEEP", value_name = "COUNT")]
    keep: Option<NonZeroUsize>,
}

impl ScheduleOptions {
    pub fn schedule(self, database: &Location) -> Result<Option<BackupSchedule>, Failure> {
        // An empty value is how an environment file takes back what the systemd unit sets.
        let folder = self.folder.filter(|folder| !folder.as_os_str().is_empty());
        match (Self { folder, ..self }) {
            Self { folder: None, every: None, keep: None } => Ok(None),
            _ if database.is_on_a_server() => Err(Failure::ScheduleOnPostgres),
            Self { folder: None, .. } => Err(Failure::ScheduleWithoutFolder),
            Self { folder: Some(folder), every, keep } => Ok(Some(BackupSchedule {
                folder,
                every: every.unwrap_or(USUAL_INTERVAL),
                keep: keep.unwrap_or(USUALLY_KEPT),
            })),
        }
    }
}

pub(super) async fn run(location: &Location, file: &Path) -> Result<(), Failure> {
    let failed = |cause| Failure::Backup { location: location.to_string(), cause };
    let now = Clock::system().now();
    let backup = if file == Path::new(STANDARD_OUTPUT) {
        if io::stdout().is_terminal() {
            return Err(Failure::BackupToTerminal);
        }
        unless_stopped(write_to_standard_output(location)).await.map_err(failed)?;
        LastBackup { at: now, file: "standard output".to_owned() }
    } else {
        unless_stopped(administration::back_up(location, file)).await.map_err(failed)?;
        let _ = writeln!(io::stdout(), "Wrote {}.", file.display());
        LastBackup::new(now, file)
    };
    if let Err(cause) = administration::note_backup(location, &backup).await {
        eprintln!("tablero: the backup is whole, but `status` will not show it: {cause}");
    }
    Ok(())
}

/// SQLite can write only to a file, so the copy is made beside the database first.
async fn write_to_standard_output(location: &Location) -> Result<(), OpenError> {
    // Once it is open it needs no name, so nothing is left behind however this ends.
    let mut copy = File::open(Draft::of(location, &location.file()?).await?.path())?;
    let (done, written) = tokio::sync::oneshot::channel();
    // The runtime would wait for a blocking task, and a stalled reader must not block Ctrl-C.
    std::thread::spawn(move || {
        done.send(io::copy(&mut copy, &mut io::stdout()).and_then(|_| io::stdout().flush()))
    });
    Ok(written.await.map_err(io::Error::other)??)
}

/// Ctrl-C or SIGTERM drops the work, which removes what it has written so far.
pub(super) async fn unless_stopped<T, E: From<io::Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    tokio::select! {
        biased;
        () = stop_signal()? => Err(io::Error::from(io::ErrorKind::Interrupted).into()),
        done = work => done,
    }
}
