//! Whether turns are being played, so that replays can yield to them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

const BUSY_AFTER_A_TURN: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(in crate::service) struct TurnActivity {
    busy_until: Arc<Mutex<Instant>>,
}

impl TurnActivity {
    pub fn new() -> Self {
        Self { busy_until: Arc::new(Mutex::new(Instant::now())) }
    }

    pub fn note_a_turn(&self) {
        *self.lock() = Instant::now() + BUSY_AFTER_A_TURN;
    }

    pub fn is_busy(&self) -> bool {
        Instant::now() < *self.lock()
    }

    fn lock(&self) -> MutexGuard<'_, Instant> {
        self.busy_until.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
