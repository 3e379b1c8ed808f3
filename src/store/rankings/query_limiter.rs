//! Limits expensive leaderboard queries, so that cheap ones are not starved.
//!
//! A query whose cost grows with the board waits for a permit of its kind before it takes a
//! connection. That leaves some connections, and some of the processor, to all the others.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// Leaves a query that gets a permit the time to finish before its request times out.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) enum QueryKind {
    /// Part of an index, in its own order.
    Counting,
    /// Every player on the board.
    Scanning,
}

pub(in crate::store) struct QueryLimiter {
    counting: Arc<Semaphore>,
    scanning: Arc<Semaphore>,
}

impl Default for QueryLimiter {
    fn default() -> Self {
        Self { counting: Arc::new(Semaphore::new(1)), scanning: Arc::new(Semaphore::new(1)) }
    }
}

impl QueryLimiter {
    /// The query may run for as long as the permit is held.
    pub(super) async fn acquire(&self, kind: QueryKind) -> sqlx::Result<OwnedSemaphorePermit> {
        let kind = match kind {
            QueryKind::Counting => &self.counting,
            QueryKind::Scanning => &self.scanning,
        };
        let place = timeout(ACQUIRE_TIMEOUT, Arc::clone(kind).acquire_owned()).await;
        place.ok().and_then(Result::ok).ok_or(sqlx::Error::PoolTimedOut)
    }
}
