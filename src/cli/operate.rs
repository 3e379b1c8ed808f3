//! The operator's commands.

use std::io::{self, Write};
use std::path::Path;

use clap::Subcommand;
use indicatif::ProgressBar;

use super::Failure;
use crate::service::Service;
use crate::store::{self, Location};

#[derive(Subcommand)]
pub(super) enum PlayerCommand {
    /// Print a new token for someone who is locked out
    Token { name: String },
    /// Erase an account with its solo games and standings, and quit its shared games
    Remove { name: String },
}

pub(super) async fn player(service: &Service, command: &PlayerCommand) -> Result<(), Failure> {
    let line = match command {
        PlayerCommand::Token { name } => service.issue_token(name).await?.token,
        PlayerCommand::Remove { name } => {
            service.erase_named(name).await.map(|()| format!("Removed {name:?}."))?
        }
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

pub(super) async fn check(service: &Service) -> Result<(), Failure> {
    let findings = service.check().await?;
    if findings.faults.is_empty() {
        return Ok(writeln!(io::stdout(), "All is well. Games read: {}.", findings.games)?);
    }
    // The exit status must tell of the faults even if no one reads the list.
    let _ = writeln!(io::stdout(), "{}", findings.faults.join("\n"));
    Err(Failure::Faults(findings.faults.len()))
}

pub(super) async fn backup(location: &Location, file: &Path) -> Result<(), Failure> {
    store::back_up(location, file)
        .await
        .map_err(|cause| Failure::Backup { location: location.to_string(), cause })?;
    Ok(writeln!(io::stdout(), "Wrote {}.", file.display())?)
}

pub(super) async fn copy(source: &Location, target: &Location) -> Result<(), Failure> {
    let bar = ProgressBar::no_length();
    let show = |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    };
    let rows = store::copy(source, target, show).await;
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "Copied and verified {} rows.", rows?)?)
}
