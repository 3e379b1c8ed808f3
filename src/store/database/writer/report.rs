//! Statistics of the commits so far.

use std::time::Instant;

use crate::store::database::Result;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct WriteCounts {
    pub commits: u64,
    /// Writes in those commits.
    pub committed: u64,
    pub failures: u64,
    pub queued: usize,
}

#[derive(Default)]
pub(super) struct Report {
    /// The last commit that says something of the database's health.
    pub last: Option<(Instant, Result<()>)>,
    pub counts: WriteCounts,
}
