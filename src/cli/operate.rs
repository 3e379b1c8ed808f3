//! The operator's commands.

use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;

use super::database::TargetDatabase;
use super::failure::Failure;
use crate::registry::Registry;
use crate::service::administration::Administration;
use crate::store::{Location, administration};

pub(super) async fn check(admin: &Administration) -> Result<(), Failure> {
    let findings = admin.check().await?;
    if findings.faults.is_empty() {
        return Ok(writeln!(io::stdout(), "All is well. Games read: {}.", findings.games)?);
    }
    // The exit status must tell of the faults even if no one reads the list.
    let _ = writeln!(io::stdout(), "{}", findings.faults.join("\n"));
    Err(Failure::Faults(findings.faults.len()))
}

pub(super) fn verify(registry: &Registry, file: &Path) -> Result<(), Failure> {
    let bytes = std::fs::read(file).map_err(|cause| cause.to_string());
    let report = bytes.and_then(|bytes| registry.verify(&bytes));
    let report = report.map_err(|cause| Failure::Verify { file: file.to_owned(), cause })?;
    Ok(writeln!(io::stdout(), "{report}")?)
}

pub(super) async fn copy(source: TargetDatabase<'_>, target: &Location) -> Result<(), Failure> {
    source.back_up_before_migrating().await?;
    let bar = ProgressBar::no_length();
    let show = |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    };
    let rows = administration::copy(source.location, target, show).await;
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "Copied and verified {} rows.", rows?)?)
}
