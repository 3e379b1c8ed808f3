//! `tablero status`.

use std::io::{self, Write};

use indicatif::{HumanBytes, HumanDuration};

use super::failure::Failure;
use crate::store::Location;
use crate::store::administration::{self, Census, DatabaseStatus, LastBackup};
use crate::time::Clock;

pub(super) async fn run(location: &Location) -> Result<(), Failure> {
    let status = administration::status(location).await;
    let DatabaseStatus { format, newest_format, bytes, census, last_backup } =
        status.map_err(|cause| Failure::Open { location: location.to_string(), cause })?;
    let Census { players, waiting, active, finished, .. } = census;
    let upgrade = if format < newest_format {
        format!(" (the server will migrate it to {newest_format})")
    } else {
        String::new()
    };
    let last_backup = match last_backup {
        Some(LastBackup { at, file }) => {
            format!("{at} ({} ago), to {file}", HumanDuration(Clock::system().now().since(at)))
        }
        None if location.is_on_a_server() => "unknown, since that is a job for pg_dump".to_owned(),
        None => "none on record".to_owned(),
    };
    let lines = [
        format!("Format:      {format}{upgrade}"),
        format!("Size:        {}", HumanBytes(bytes.unsigned_abs())),
        format!("Players:     {players}"),
        format!(
            "Games:       {} ({waiting} waiting, {active} active, {finished} finished)",
            census.games()
        ),
        format!("Last backup: {last_backup}"),
    ];
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}
