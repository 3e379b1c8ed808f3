//! Whether a write would be committed now.
//!
//! A disk that is nearly full takes small commits and refuses large ones. So after any failure, only a
//! probe as large as a full batch shows that the trouble is over.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Mutex;

use super::Writer;
use crate::store::database::{Connection, Result};

/// How long the fate of the last commit answers for the database's health.
const MEMORY: Duration = Duration::from_secs(1);
/// More than one action writes.
const USUAL_PROBE_BYTES: usize = 64 << 10;
const PROBE_BYTES_AFTER_A_FAILURE: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Health {
    /// How many commits had failed when the last probe that succeeded began.
    failures_cleared: AtomicU64,
    /// One probe at a time answers all who are waiting.
    probing: Mutex<()>,
}

impl Writer {
    pub async fn check_health(&self) -> Result<()> {
        if let Some(known) = self.recent_health() {
            return known;
        }
        let _probing = self.health.probing.lock().await;
        if let Some(known) = self.recent_health() {
            return known;
        }
        let failures = self.counts().failures;
        let bytes =
            if self.is_cleared(failures) { USUAL_PROBE_BYTES } else { PROBE_BYTES_AFTER_A_FAILURE };
        // Random, since PostgreSQL would compress anything else.
        let mut filling = vec![0_u8; bytes];
        rand::fill(&mut filling[..]);
        self.write(filling, |db, filling| probe(db, filling).boxed()).await?;
        self.health.failures_cleared.store(failures, Ordering::Relaxed);
        Ok(())
    }

    fn recent_health(&self) -> Option<Result<()>> {
        let report = self.report.borrow();
        let (_, fate) = report.last.as_ref().filter(|(at, _)| at.elapsed() < MEMORY)?;
        (fate.is_err() || self.is_cleared(report.counts.failures)).then(|| fate.clone())
    }

    fn is_cleared(&self, failures: u64) -> bool {
        self.health.failures_cleared.load(Ordering::Relaxed) == failures
    }
}

/// SQLite writes out even the pages that this frees again, since `secure_delete` is on.
async fn probe(db: &mut Connection, filling: &[u8]) -> sqlx::Result<()> {
    sqlx::query("UPDATE heartbeat SET probe = $1").bind(filling).execute(&mut *db).await?;
    sqlx::query("UPDATE heartbeat SET probe = NULL, beats = beats + 1").execute(db).await.map(drop)
}
