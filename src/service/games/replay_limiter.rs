//! Work whose length follows a log's, kept from crowding out play.

use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::service::{Error, Result};

/// Has room for half the cores. Long jobs take it a stretch at a time, so short ones get through.
pub(super) struct ReplayLimiter(Arc<Semaphore>);

/// A place in the lane.
pub(super) struct Place(OwnedSemaphorePermit);

impl ReplayLimiter {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self(Arc::new(Semaphore::new(cores.div_ceil(2))))
    }

    pub async fn enter(&self) -> Result<Place> {
        Arc::clone(&self.0).acquire_owned().await.map(Place).map_err(Error::internal)
    }
}

impl Place {
    /// The place is held until the work ends, even if its request is given up.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let Self(permit) = self;
        let done = tokio::task::spawn_blocking(move || (work(), drop(permit))).await;
        done.map(|(output, ())| output).map_err(Error::internal)
    }
}
