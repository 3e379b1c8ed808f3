//! Notifying the tasks that watch a key. Nothing is queued: several notifications merge into one.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

/// A channel for each key that is being watched, and for no other.
#[derive(Clone)]
pub(crate) struct Watchers<K>(Arc<Mutex<HashMap<K, watch::Sender<()>>>>);

pub(crate) struct Watch<K: Copy + Eq + Hash> {
    watchers: Watchers<K>,
    key: K,
    /// `None` only while it is dropped.
    receiver: Option<watch::Receiver<()>>,
}

impl<K> Default for Watchers<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash> Watchers<K> {
    pub fn watch(&self, key: K) -> Watch<K> {
        let receiver = self.lock().entry(key).or_default().subscribe();
        Watch { watchers: self.clone(), key, receiver: Some(receiver) }
    }

    /// `None` if the key has `most` watchers already.
    pub fn watch_among(&self, most: usize, key: K) -> Option<Watch<K>> {
        let mut channels = self.lock();
        let channel = channels.entry(key).or_default();
        (channel.receiver_count() < most).then(|| Watch {
            watchers: self.clone(),
            key,
            receiver: Some(channel.subscribe()),
        })
    }

    pub fn wake(&self, keys: impl IntoIterator<Item = K>) {
        let channels = self.lock();
        let watched = keys.into_iter().filter_map(|key| channels.get(&key));
        watched.for_each(|channel| channel.send_replace(()));
    }

    pub fn wake_all(&self) {
        self.lock().values().for_each(|channel| channel.send_replace(()));
    }

    pub fn count(&self, key: K) -> usize {
        self.lock().get(&key).map_or(0, watch::Sender::receiver_count)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<K, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Copy + Eq + Hash> Watch<K> {
    /// Completes once its key has been notified since the last call.
    pub async fn woken(&mut self) {
        if let Some(receiver) = &mut self.receiver {
            // The sender outlives its last receiver, so this cannot fail.
            let _ = receiver.changed().await;
        }
    }
}

impl<K: Copy + Eq + Hash> Drop for Watch<K> {
    fn drop(&mut self) {
        // Under the lock, so that when two are dropped together, exactly one removes the channel.
        let mut channels = self.watchers.lock();
        self.receiver = None;
        if channels.get(&self.key).is_some_and(watch::Sender::is_closed) {
            channels.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn any_number_of_unread_calls_is_one_and_nothing_outlives_the_last_watcher() {
        let watchers = Watchers::default();
        let (mut slow, gone) = (watchers.watch(7), watchers.watch(7));
        assert!(watchers.watch_among(2, 7).is_none());
        drop(gone);
        watchers.wake([7; 1000]);
        assert_eq!([slow.woken().now_or_never(), slow.woken().now_or_never()], [Some(()), None]);
        drop(slow);
        assert!(watchers.lock().is_empty());
    }
}
