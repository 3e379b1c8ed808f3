//! Word that a game has changed, for whoever is waiting on it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;
use uuid::Uuid;

/// A channel for each game that has a subscriber, and for no other.
#[derive(Clone, Default)]
pub(super) struct Changes(Arc<Mutex<HashMap<Uuid, watch::Sender<()>>>>);

pub(crate) struct Subscription {
    changes: Changes,
    game: Uuid,
    receiver: Option<watch::Receiver<()>>,
}

impl Changes {
    pub fn subscribe(&self, game: Uuid) -> Subscription {
        let receiver = self.lock().entry(game).or_default().subscribe();
        Subscription { changes: self.clone(), game, receiver: Some(receiver) }
    }

    pub fn announce(&self, game: Uuid) {
        if let Some(channel) = self.lock().get(&game) {
            channel.send_replace(());
        }
    }

    pub fn announce_all(&self) {
        self.lock().values().for_each(|channel| channel.send_replace(()));
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Uuid, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Subscription {
    /// Completes once the game may have changed since the last call.
    pub async fn changed(&mut self) {
        if let Some(receiver) = &mut self.receiver {
            // The sender outlives its last receiver, so this cannot fail.
            let _ = receiver.changed().await;
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        // Under the lock, so that exactly one of two that leave together sees itself as the last.
        let mut channels = self.changes.lock();
        self.receiver = None;
        if channels.get(&self.game).is_some_and(watch::Sender::is_closed) {
            channels.remove(&self.game);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn any_number_of_unread_changes_is_one_and_nothing_outlives_the_last_subscriber() {
        let (changes, game) = (Changes::default(), Uuid::max());
        let (mut slow, gone) = (changes.subscribe(game), changes.subscribe(game));
        drop(gone);
        (0..1000).for_each(|_| changes.announce(game));
        assert_eq!(
            [slow.changed().now_or_never(), slow.changed().now_or_never()],
            [Some(()), None]
        );
        drop(slow);
        assert!(changes.lock().is_empty());
    }
}
