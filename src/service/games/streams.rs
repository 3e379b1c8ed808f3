//! The limit on a player's open streams.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;

use crate::service::{Error, Result};
use crate::store::records::PlayerKey;

const MOST_STREAMS: usize = 16;
/// A reader that has gone looks like one that has only stopped sending, until a write to it fails.
/// The first write is merely refused, and a later one hears of it.
const PRODS: u32 = 3;
const BETWEEN_PRODS: Duration = Duration::from_millis(100);

/// Each of a player's open streams holds one receiver, on which it is asked to write something.
#[derive(Default)]
pub(super) struct OpenStreams(Mutex<HashMap<PlayerKey, watch::Sender<()>>>);

impl OpenStreams {
    pub fn total(&self) -> usize {
        self.lock().values().map(watch::Sender::receiver_count).sum()
    }

    /// At the limit, it first finds out which of the player's readers have gone.
    pub async fn open(&self, player: PlayerKey) -> Result<watch::Receiver<()>> {
        for _ in 0..PRODS {
            if let Some(prods) = self.open_or_prod(player) {
                return Ok(prods);
            }
            tokio::time::sleep(BETWEEN_PRODS).await;
        }
        self.open_or_prod(player).ok_or(Error::TooManyStreams(MOST_STREAMS))
    }

    pub fn close(&self, player: PlayerKey, prods: Option<watch::Receiver<()>>) {
        let mut streams = self.lock();
        drop(prods);
        if streams.get(&player).is_some_and(watch::Sender::is_closed) {
            streams.remove(&player);
        }
    }

    fn open_or_prod(&self, player: PlayerKey) -> Option<watch::Receiver<()>> {
        let mut streams = self.lock();
        let own = streams.entry(player).or_default();
        if own.receiver_count() < MOST_STREAMS {
            return Some(own.subscribe());
        }
        own.send_replace(());
        None
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<PlayerKey, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
