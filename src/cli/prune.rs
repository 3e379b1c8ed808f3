//! `tablero prune`.

use std::io::{self, Write};

use clap::Args;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

use super::failure::Failure;
use super::opening::with_existing_as;
use crate::store::{Location, Opening};
use crate::time::Time;

#[derive(Clone, Copy, Args)]
pub(super) struct Options {
    /// How long ago a game must have finished, such as 180d, 26w or 12h
    #[arg(long, value_name = "AGE", value_parser = moment_before_now)]
    older_than: Time,
    /// Count the games, and drop none
    #[arg(long)]
    dry_run: bool,
}

pub(super) async fn run(
    database: &Location,
    Options { older_than, dry_run }: Options,
) -> Result<(), Failure> {
    let opening = Opening { may_migrate: !dry_run, ..Opening::default() };
    with_existing_as(database, opening, async |admin| {
        let games = admin.prune(older_than, dry_run).await?;
        let fate = if dry_run { "would be dropped" } else { "were dropped" };
        Ok(writeln!(io::stdout(), "Games that finished before {older_than} and {fate}: {games}.")?)
    })
    .await
}

fn moment_before_now(age: &str) -> Result<Time, &'static str> {
    let age = age.trim().to_lowercase();
    if age.strip_suffix('m').is_some_and(|count| count.trim().parse::<f64>().is_ok()) {
        return Err("`m` could mean months or minutes, so write `mo` or `min`");
    }
    let span = age.parse().ok().filter(|span: &Span| !span.is_negative());
    let moment = span
        .and_then(|span| Timestamp::now().to_zoned_datetime(TimeZone::UTC).checked_sub(span).ok());
    Ok(moment
        .ok_or("an age is a whole number with its unit, such as 180d, 26w or 12h")?
        .timestamp()
        .into())
}
