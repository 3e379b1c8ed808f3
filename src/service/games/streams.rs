//! The limit on a player's open streams.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::service::{Error, Result};
use crate::store::records::PlayerKey;

const MOST_STREAMS: usize = 16;

/// How many streams each player has open.
#[derive(Default)]
pub(super) struct OpenStreams(Mutex<HashMap<PlayerKey, usize>>);

impl OpenStreams {
    pub fn total(&self) -> usize {
        self.lock().values().sum()
    }

    pub fn open(&self, player: PlayerKey) -> Result<()> {
        let mut counts = self.lock();
        let count = counts.entry(player).or_default();
        if *count >= MOST_STREAMS {
            return Err(Error::TooManyStreams(MOST_STREAMS));
        }
        *count += 1;
        Ok(())
    }

    pub fn close(&self, player: PlayerKey) {
        if let Entry::Occupied(mut count) = self.lock().entry(player) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<PlayerKey, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
