//! Background work, throttled so that it does not delay requests.

use std::time::{Duration, Instant};

use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::{Error, Result};

/// How often to poll for work that a killed process left unfinished.
const POLL_INTERVAL: Duration = Duration::from_secs(30);
/// After each step, the work pauses for this many times as long as the step took.
const PAUSE_FACTOR: u32 = 3;
const MOST_TRIES: u32 = 10;
/// A database that has stopped responding gives no error of its own.
const LONGEST_STEP: Duration = Duration::from_mins(1);

/// Runs `step` until it returns false, with a pause after each.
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

/// Retries transient failures. Beside a busy server, another process may time out on SQLite's lock.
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

/// Waits for a notification, or for the next poll.
pub(super) async fn wait_for(signal: &Notify) {
    let _ = timeout(POLL_INTERVAL, signal.notified()).await;
}
