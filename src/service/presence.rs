//! Renewing a place in a live queue. Reading or streaming its game shows that the player is still there.

use super::{Result, Viewer};
use crate::store::games::GameStore;
use crate::time::{Clock, Time};

/// A place in the live queue expires this long after its player was last seen.
pub(super) const SECONDS_TO_LAPSE: u32 = 20;
/// Renewing a place is a commit, so it is done no more often than this. A stream does it this often.
pub(super) const SECONDS_BETWEEN_RENEWALS: u32 = 4;

/// Whether a place that expires then needs renewing, as one in a slow queue does not.
pub(super) fn is_live(lapses_at: Option<Time>, now: Time) -> bool {
    lapses_at.is_some_and(|lapse| lapse <= now.plus_seconds(2 * SECONDS_TO_LAPSE))
}

#[derive(Clone)]
pub(super) struct QueuePresence {
    pub store: GameStore,
    pub clock: Clock,
}

impl QueuePresence {
    /// `lapses_at` is that of a game that the viewer has just read, if it waits in a queue.
    pub async fn renew(&self, viewer: &Viewer, lapses_at: Option<Time>) -> Result<()> {
        let Some(lapses_at) = lapses_at.filter(|_| viewer.shared_game().is_none()) else {
            return Ok(());
        };
        let now = self.clock.now();
        let until = now.plus_seconds(SECONDS_TO_LAPSE);
        if lapses_at.plus_seconds(SECONDS_BETWEEN_RENEWALS) <= until {
            self.store.renew_places(viewer.player.key, now, until).await?;
        }
        Ok(())
    }
}
