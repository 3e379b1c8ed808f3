//! Work that no request waits on, done so that no request waits behind it.

use std::time::{Duration, Instant};

use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::{Error, Result};

/// How often to look for what a killed process left unfinished.
const POLL_INTERVAL: Duration = Duration::from_secs(30);
/// After each step, the writer is left to others for this many times as long.
const PAUSE_FACTOR: u32 = 3;
const MOST_TRIES: u32 = 10;
/// A database that has gone silent gives no error of its own.
const LONGEST_STEP: Duration = Duration::from_mins(1);

/// Takes steps until one says that nothing was left.
pub(super) async fn in_steps<Step: Future<Output = Result<bool>>>(
    mut step: impl FnMut() -> Step,
) -> Result<()> {
    loop {
        let started = Instant::now();
        if !with_timeout(with_retries(&mut step)).await? {
            return Ok(());
        }
        pause_after(started).await;
    }
}

/// Beside a busy server, another process may wait in vain for SQLite's lock, so it tries again.
pub(super) async fn with_retries<T, Step: Future<Output = Result<T>>>(
    mut step: impl FnMut() -> Step,
) -> Result<T> {
    for _ in 1..MOST_TRIES {
        match step().await {
            Err(Error::Unavailable(_)) => {}
            outcome => return outcome,
        }
    }
    step().await
}

pub(super) async fn pause_after(started: Instant) {
    sleep(PAUSE_FACTOR * started.elapsed()).await;
}

pub(super) async fn with_timeout<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(LONGEST_STEP, work).await.map_err(Error::internal)?
}

/// Until the signal is rung, or it is time to look anyway.
pub(super) async fn wait_for(signal: &Notify) {
    let _ = timeout(POLL_INTERVAL, signal.notified()).await;
}
