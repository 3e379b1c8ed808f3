//! How many games a player may have, and how much storage they may take.

use super::{Budget, Player, Result};
use crate::store::games::GameStore;
use crate::store::records::Quota;

const MOST_UNFINISHED_GAMES: i64 = 200;

#[derive(Clone)]
pub(crate) struct Quotas {
    store: GameStore,
    most_bytes: Option<i64>,
}

/// In bytes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Storage {
    pub used: i64,
    pub limit: Option<i64>,
}

impl Quotas {
    pub(super) fn new(store: GameStore, budget: Budget) -> Self {
        Self { store, most_bytes: budget.stored_bytes_a_player() }
    }

    pub async fn storage_of(&self, player: &Player) -> Result<Storage> {
        Ok(Storage { used: self.store.usage_of(player.key).await?.bytes, limit: self.most_bytes })
    }

    /// What the commit that gives the player a game checks.
    pub(super) fn of(&self, player: &Player) -> Quota {
        Quota {
            player: player.key,
            most_unfinished: MOST_UNFINISHED_GAMES,
            most_bytes: self.most_bytes,
            queue: None,
        }
    }

    pub(super) async fn require_room_for_a_game(&self, player: &Player) -> Result<()> {
        let excess = self.of(player).excess(self.store.usage_of(player.key).await?);
        excess.map_or(Ok(()), |excess| Err(excess.into()))
    }

    /// Refuses a copy before any work goes into it. Its commit checks again.
    pub(super) async fn require_storage(&self, player: &Player) -> Result<()> {
        let excess = self.of(player).excess_of_bytes(self.store.usage_of(player.key).await?);
        excess.map_or(Ok(()), |excess| Err(excess.into()))
    }
}
