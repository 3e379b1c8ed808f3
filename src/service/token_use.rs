//! When each token was last used. It is written behind, and coarsely, so that no request waits for it.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Result;
use super::pacing::with_timeout;
use crate::store::accounts::AccountStore;
use crate::store::records::TokenHash;
use crate::time::Clock;

/// A use is noted only if the last one on record is at least this old.
pub(super) const SECONDS_OF_PRECISION: u32 = 60 * 60;
const BETWEEN_FLUSHES: Duration = Duration::from_secs(10);
const TOKENS_A_COMMIT: usize = 200;

pub(in crate::service) struct TokenUse {
    store: AccountStore,
    clock: Clock,
    unsaved: Mutex<HashSet<TokenHash>>,
}

impl TokenUse {
    pub(super) fn new(store: AccountStore, clock: Clock) -> Self {
        Self { store, clock, unsaved: Mutex::default() }
    }

    pub(super) fn note(&self, token: TokenHash) {
        self.unsaved().insert(token);
    }

    pub(super) async fn flush(&self) -> Result<()> {
        let tokens: Vec<TokenHash> = self.unsaved().drain().collect();
        for some in tokens.chunks(TOKENS_A_COMMIT) {
            self.store.note_use(some.to_vec(), self.clock.now()).await?;
        }
        Ok(())
    }

    /// It runs until it is dropped.
    pub(super) async fn flush_periodically(&self) {
        loop {
            tokio::time::sleep(BETWEEN_FLUSHES).await;
            if let Err(error) = with_timeout(self.flush()).await {
                tracing::warn!(cause = error.cause(), "the use of some tokens was not saved");
            }
        }
    }

    fn unsaved(&self) -> MutexGuard<'_, HashSet<TokenHash>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
