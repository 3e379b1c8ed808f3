//! The limits on open streams.

use std::time::Duration;

use tokio::time::sleep;
use uuid::Uuid;

use crate::service::{Error, Result, Viewer};
use crate::watchers::{Watch, Watchers};

const MOST_OF_A_PLAYER: usize = 16;
const MOST_OF_A_SHARE: usize = 100;
const MOST_OF_A_PLAYERS_SHARES: usize = 200;
/// A closed connection looks like a half-closed one until a write to it fails. The first write only
/// provokes the reset, so it takes several.
const PROBES: u32 = 3;
const BETWEEN_PROBES: Duration = Duration::from_millis(100);

/// Streams that share a limit. Watchers have limits of their own, so they cannot lock a player out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Group {
    Player(Uuid),
    Share { player: Uuid, game: Uuid },
    SharesOf(Uuid),
    AllShares,
    All,
}

pub(super) struct StreamLimits {
    groups: Watchers<Group>,
    most: usize,
}

/// Counts one stream against each of its groups, until it is dropped.
pub(super) struct StreamPermit {
    narrowest: Watch<Group>,
    _wider: Vec<Watch<Group>>,
}

impl StreamLimits {
    pub fn new(most: usize) -> Self {
        Self { groups: Watchers::default(), most }
    }

    pub fn total(&self) -> usize {
        self.groups.count(Group::All)
    }

    pub async fn permit(&self, viewer: &Viewer) -> Result<StreamPermit> {
        let player = viewer.player.id;
        let (narrowest, wider) = match viewer.shared_game() {
            None => (Group::Player(player), &[Group::All][..]),
            Some(game) => (
                Group::Share { player, game },
                &[Group::SharesOf(player), Group::AllShares, Group::All][..],
            ),
        };
        Ok(StreamPermit {
            narrowest: self.join_after_probes(narrowest).await?,
            _wider: wider.iter().map(|&group| self.join(group)).collect::<Result<_>>()?,
        })
    }

    /// At the limit, it first makes the group's streams write, to detect clients that have disconnected.
    async fn join_after_probes(&self, group: Group) -> Result<Watch<Group>> {
        for _ in 0..PROBES {
            if let Ok(permit) = self.join(group) {
                return Ok(permit);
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

impl StreamPermit {
    /// Completes when it is asked to write something, to test its connection.
    pub async fn probed(&mut self) {
        self.narrowest.woken().await;
    }
}
