//! The limits on open streams.

use std::time::Duration;

use tokio::time::sleep;
use uuid::Uuid;

use crate::service::{Error, Result, Viewer};
use crate::watchers::{Watch, Watchers};

const MOST_OF_A_PLAYER: usize = 16;
const MOST_OF_A_SHARE: usize = 100;
const MOST_OF_A_PLAYERS_SHARES: usize = 200;
/// A reader that has gone looks like one that has only stopped sending, until a write to it fails.
/// The first write is merely refused, and a later one hears of it.
const PROBES: u32 = 3;
const BETWEEN_PROBES: Duration = Duration::from_millis(100);

/// Streams that share a limit. Watchers have limits of their own, so they cannot shut a player out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Group {
    Player(Uuid),
    Share { player: Uuid, game: Uuid },
    SharesOf(Uuid),
    AllShares,
    All,
}

pub(super) struct OpenStreams {
    groups: Watchers<Group>,
    most: usize,
}

/// One stream's place in each of its groups, until it is dropped.
pub(super) struct OpenStream {
    narrowest: Watch<Group>,
    _wider: Vec<Watch<Group>>,
}

impl OpenStreams {
    pub fn new(most: usize) -> Self {
        Self { groups: Watchers::default(), most }
    }

    pub fn total(&self) -> usize {
        self.groups.count(Group::All)
    }

    pub async fn open(&self, viewer: &Viewer) -> Result<OpenStream> {
        let player = viewer.player.id;
        let (narrowest, wider) = match viewer.shared_game() {
            None => (Group::Player(player), &[Group::All][..]),
            Some(game) => (
                Group::Share { player, game },
                &[Group::SharesOf(player), Group::AllShares, Group::All][..],
            ),
        };
        Ok(OpenStream {
            narrowest: self.join_after_probes(narrowest).await?,
            _wider: wider.iter().map(|&group| self.join(group)).collect::<Result<_>>()?,
        })
    }

    /// At the limit, it first finds out which of the readers have gone.
    async fn join_after_probes(&self, group: Group) -> Result<Watch<Group>> {
        for _ in 0..PROBES {
            if let Ok(place) = self.join(group) {
                return Ok(place);
            }
            self.groups.wake([group]);
            sleep(BETWEEN_PROBES).await;
        }
        self.join(group)
    }

    fn join(&self, group: Group) -> Result<Watch<Group>> {
        let most = match group {
            Group::Player(_) => MOST_OF_A_PLAYER,
            Group::Share { .. } => MOST_OF_A_SHARE,
            Group::SharesOf(_) => MOST_OF_A_PLAYERS_SHARES,
            Group::AllShares => self.most / 2,
            Group::All => self.most,
        };
        self.groups.watch_among(most, group).ok_or(Error::TooManyStreams(most))
    }
}

impl OpenStream {
    /// Completes when it is asked to write something, to show that its reader is still there.
    pub async fn probed(&mut self) {
        self.narrowest.woken().await;
    }
}
