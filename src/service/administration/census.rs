//! Counting players and games for `/metrics`, which anyone may ask for at any rate.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;
use tokio::time::timeout;

use crate::service::pacing::with_timeout;
use crate::store::administration::{AdministrationStore, Census};

/// A count is cached for a second for each this many rows, so a small database's is always fresh.
const ROWS_A_SECOND: u64 = 10_000;
/// The other metrics matter most when the database does not answer.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub(in crate::service) struct CensusCache {
    store: AdministrationStore,
    /// With the moment at which it expires.
    cached: Arc<Mutex<Option<(Census, Instant)>>>,
}

impl CensusCache {
    pub fn new(store: AdministrationStore) -> Self {
        Self { store, cached: Arc::default() }
    }

    /// `None` if the database does not answer in time.
    pub async fn get(&self) -> Option<Census> {
        timeout(LONGEST_WAIT, self.cached_or_counted()).await.ok()?
    }

    async fn cached_or_counted(&self) -> Option<Census> {
        let mut cached = Arc::clone(&self.cached).lock_owned().await;
        if let Some((census, _)) = cached.filter(|&(_, expires)| Instant::now() < expires) {
            return Some(census);
        }
        // In a task of its own, so that a count which is too slow for this request serves the next.
        let store = self.store.clone();
        let counting = tokio::spawn(async move {
            let census = with_timeout(async { Ok(store.census().await?) }).await.ok()?;
            let rows = (census.players + census.games()).unsigned_abs();
            *cached = Some((census, Instant::now() + Duration::from_secs(rows / ROWS_A_SECOND)));
            Some(census)
        });
        counting.await.ok()?
    }
}
