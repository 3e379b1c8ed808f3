//! The limit on open streams.

use std::time::Duration;

use tokio::time::sleep;
use uuid::Uuid;

use crate::service::{Error, Result, Viewer};
use crate::store::records::PlayerKey;
use crate::watchers::{Watch, Watchers};

const MOST_STREAMS_OF_A_PLAYER: usize = 16;
const MOST_STREAMS_OF_A_SHARE: usize = 100;
/// A reader that has gone looks like one that has only stopped sending, until a write to it fails.
/// The first write is merely refused, and a later one hears of it.
const PRODS: u32 = 3;
const BETWEEN_PRODS: Duration = Duration::from_millis(100);

/// Those who watch a shared game have a limit of their own, so they cannot shut its player out.
pub(super) type Audience = (PlayerKey, Option<Uuid>);

/// Each open stream is watching for a request to write something.
#[derive(Default)]
pub(super) struct OpenStreams(Watchers<Audience>);

impl OpenStreams {
    pub fn total(&self) -> usize {
        self.0.count()
    }

    /// At the limit, it first finds out which of the readers have gone.
    pub async fn open(&self, viewer: &Viewer) -> Result<Watch<Audience>> {
        let audience = (viewer.player.key, viewer.shared_game());
        let most = audience.1.map_or(MOST_STREAMS_OF_A_PLAYER, |_| MOST_STREAMS_OF_A_SHARE);
        for _ in 0..PRODS {
            if let Some(prods) = self.0.watch_among(most, audience) {
                return Ok(prods);
            }
            self.0.wake([audience]);
            sleep(BETWEEN_PRODS).await;
        }
        self.0.watch_among(most, audience).ok_or(Error::TooManyStreams(most))
    }
}
