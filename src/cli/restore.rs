//! `tablero restore`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::HumanDuration;

use super::backup::unless_stopped;
use super::database::TargetDatabase;
use super::failure::Failure;
use crate::store::administration::{Census, Draft, RestoreTarget, Restored};
use crate::store::{Location, OpenError};

#[derive(Args)]
pub(super) struct Options {
    /// The backup, which is left as it is
    file: PathBuf,
    /// Restore it even if `check` finds faults in it
    #[arg(long)]
    despite_faults: bool,
}

pub(super) async fn run(database: TargetDatabase<'_>, options: &Options) -> Result<(), Failure> {
    let failed = |cause| Failure::Restore { location: database.location.to_string(), cause };
    let target = RestoreTarget::new(database.location).map_err(failed)?;
    let copy = unless_stopped(verified_copy(database, options, target.path())).await?;
    let restored = target.replace_with(copy).await.map_err(failed)?;
    // The restore is done, even if no one reads of it.
    let _ = writeln!(
        io::stdout(),
        "{}",
        report(&options.file, database.location, &restored).join("\n")
    );
    Ok(())
}

async fn verified_copy(
    database: TargetDatabase<'_>,
    options: &Options,
    target: &Path,
) -> Result<Draft, Failure> {
    let file = &options.file;
    let unusable = |cause| match cause {
        OpenError::Missing => Failure::NoBackup(file.clone()),
        cause => Failure::BadBackup { file: file.clone(), cause },
    };
    if Location::from(file.to_string_lossy().as_ref()).may_hold_password() {
        return Err(Failure::BackupIsNoPath);
    }
    let copy = Draft::of(&file.as_path().into(), target).await.map_err(unusable)?;
    copy.verify().await.map_err(unusable)?;
    if options.despite_faults {
        return Ok(copy);
    }
    // `check` migrates, and the restored database must keep its format for an older server to open it.
    let scratch = copy.path().with_file_name("scratch.db");
    fs::copy(copy.path(), &scratch)?;
    let location = &scratch.as_path().into();
    let scratch = TargetDatabase { location, backs_up_to_migrate: false, ..database };
    let faults = scratch.administer(async |admin| Ok(admin.check().await?)).await?.faults;
    if faults.is_empty() {
        return Ok(copy);
    }
    let _ = writeln!(io::stdout(), "{}", faults.join("\n"));
    Err(Failure::FaultsInBackup(faults.len()))
}

fn report(
    file: &Path,
    database: &Location,
    Restored { now, before, set_aside }: &Restored,
) -> Vec<String> {
    let mut lines = vec![format!("Restored {} as {database} ({}).", file.display(), contents(now))];
    if let Some(before) = before {
        lines.push(format!("It replaces a database ({}).", contents(before)));
    }
    if let Some((restored, replaced)) =
        now.last_activity().zip(before.and_then(|before| before.last_activity()))
    {
        lines.push(if restored <= replaced {
            format!("That goes back {}.", HumanDuration(replaced.since(restored)))
        } else {
            format!("That goes forward {}.", HumanDuration(restored.since(replaced)))
        });
    }
    lines.push(match set_aside {
        Some(old) => format!("The old database is kept as {}.", old.display()),
        None => {
            "No database was there. If the server uses another, name it with --database.".to_owned()
        }
    });
    lines.push("Tokens that were revoked since the backup work again. So do old passwords, and erased accounts are back.".to_owned());
    lines
}

fn contents(census: &Census) -> String {
    let (players, games, moves) = (census.players, census.games(), census.versions);
    let last =
        census.last_activity().map(|time| format!(", last active at {time}")).unwrap_or_default();
    format!("players: {players}, games: {games}, moves: {moves}{last}")
}
