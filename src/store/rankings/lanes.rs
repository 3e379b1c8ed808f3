//! Keeping dear reads of boards from starving cheap ones.
//!
//! Reads that grow with a board take turns with their like, before they take a connection. That
//! leaves some connections, and some of the processor, to all the others.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// Leaves a read that is let in the time to finish before its request is given up.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) enum Lane {
    /// Part of an index, in its own order.
    Counting,
    /// Every player on the board.
    Scanning,
}

pub(in crate::store) struct Lanes {
    counting: Arc<Semaphore>,
    scanning: Arc<Semaphore>,
}

impl Default for Lanes {
    fn default() -> Self {
        Self { counting: Arc::new(Semaphore::new(1)), scanning: Arc::new(Semaphore::new(1)) }
    }
}

impl Lanes {
    /// The read may go on for as long as what this returns is held.
    pub(super) async fn enter(&self, lane: Lane) -> sqlx::Result<OwnedSemaphorePermit> {
        let lane = match lane {
            Lane::Counting => &self.counting,
            Lane::Scanning => &self.scanning,
        };
        let place = timeout(PATIENCE, Arc::clone(lane).acquire_owned()).await;
        place.ok().and_then(Result::ok).ok_or(sqlx::Error::PoolTimedOut)
    }
}
