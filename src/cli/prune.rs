//! `tablero prune`.

use std::io::{self, Write};

use clap::Args;
use jiff::Span;

use super::age::parse_age;
use super::database::TargetDatabase;
use super::failure::Failure;
use crate::service::saves::{PruneRequest, Pruned};
use crate::store::Opening;

#[derive(Clone, Copy, Args)]
pub(super) struct Options {
    /// How long ago a game must have finished, such as 180d, 26w or 12h
    #[arg(long, value_name = "AGE", value_parser = parse_age)]
    older_than: Span,
    /// Drop games that a player has labelled too
    #[arg(long)]
    labelled: bool,
    /// Count the games, and drop none
    #[arg(long)]
    dry_run: bool,
}

pub(super) async fn run(
    database: TargetDatabase<'_>,
    Options { older_than, labelled, dry_run }: Options,
) -> Result<(), Failure> {
    let opening = Opening { may_migrate: !dry_run, ..Opening::default() };
    database
        .administer_with(opening, async |admin| {
            let request = PruneRequest { older_than, with_labelled: labelled, is_dry_run: dry_run };
            let Pruned { before, dropped, kept } = admin.prune(request).await?;
            let outcome = if dry_run { "would be dropped" } else { "were dropped" };
            writeln!(
                io::stdout(),
                "Games that finished before {before} and {outcome}: {dropped}."
            )?;
            if kept > 0 {
                writeln!(
                    io::stdout(),
                    "Kept for their labels: {kept}. Add --labelled to drop them too."
                )?;
            }
            Ok(())
        })
        .await
}
