//! Whether a write would be committed now.
//!
//! A disk that is nearly full takes small commits and refuses large ones. So after any failure, only a
//! probe as large as a full batch shows that the trouble is over.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, watch};

use super::report::Report;
use crate::store::database::{Connection, Result};

/// How long the outcome of the last commit counts as the database's health.
const MEMORY: Duration = Duration::from_secs(1);
/// Larger than what one action writes.
const USUAL_PROBE_BYTES: usize = 64 << 10;
const PROBE_BYTES_AFTER_A_FAILURE: usize = 1 << 20;

pub(super) struct HealthCheck {
    report: watch::Receiver<Report>,
    /// How many commits had failed when the last probe that succeeded began.
    failures_cleared: AtomicU64,
    /// Only one probe runs at a time, and its outcome serves all who are waiting.
    probing: Mutex<()>,
}

impl HealthCheck {
    pub fn new(report: watch::Receiver<Report>) -> Self {
        Self { report, failures_cleared: AtomicU64::default(), probing: Mutex::default() }
    }

    /// Unless a recent commit gives the answer, `commit` is asked to commit a [`probe`] with some
    /// padding.
    pub async fn check<F: Future<Output = Result<()>>>(
        &self,
        commit: impl FnOnce(Vec<u8>) -> F,
    ) -> Result<()> {
        if let Some(known) = self.recent() {
            return known;
        }
        let _probing = self.probing.lock().await;
        if let Some(known) = self.recent() {
            return known;
        }
        let failures = self.report.borrow().counts.failures;
        let bytes =
            if self.is_cleared(failures) { USUAL_PROBE_BYTES } else { PROBE_BYTES_AFTER_A_FAILURE };
        // Random, since PostgreSQL would compress anything else.
        let mut filling = vec![0_u8; bytes];
        rand::fill(&mut filling[..]);
        commit(filling).await?;
        self.failures_cleared.store(failures, Ordering::Relaxed);
        Ok(())
    }

    fn recent(&self) -> Option<Result<()>> {
        let report = self.report.borrow();
        let (_, outcome) = report.last.as_ref().filter(|(at, _)| at.elapsed() < MEMORY)?;
        (outcome.is_err() || self.is_cleared(report.counts.failures)).then(|| outcome.clone())
    }

    fn is_cleared(&self, failures: u64) -> bool {
        self.failures_cleared.load(Ordering::Relaxed) == failures
    }
}

/// SQLite writes out even the pages that this frees again, since `secure_delete` is on.
pub(super) async fn probe(db: &mut Connection, filling: &[u8]) -> sqlx::Result<()> {
    sqlx::query("UPDATE heartbeat SET probe = $1").bind(filling).execute(&mut *db).await?;
    sqlx::query("UPDATE heartbeat SET probe = NULL, beats = beats + 1").execute(db).await.map(drop)
}
