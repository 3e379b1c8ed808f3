//! How many games a player may have, and how much they may take.

use super::Games;
use crate::service::{Player, Result};
use crate::store::records::Quota;

const MOST_UNFINISHED_GAMES: i64 = 200;

/// In bytes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Storage {
    pub used: i64,
    pub limit: Option<i64>,
}

impl Games {
    pub async fn storage_of(&self, player: &Player) -> Result<Storage> {
        Ok(Storage {
            used: self.store.usage_of(player.key).await?.bytes,
            limit: self.stored_bytes_a_player,
        })
    }

    pub(super) fn quota_of(&self, player: &Player) -> Quota {
        Quota {
            player: player.key,
            most_unfinished: MOST_UNFINISHED_GAMES,
            most_bytes: self.stored_bytes_a_player,
            queue: None,
        }
    }

    /// Refuses a copy before any work goes into it. Its commit has the last word.
    pub(super) async fn require_room(&self, player: &Player) -> Result<()> {
        let excess = self.quota_of(player).excess_of_bytes(self.store.usage_of(player.key).await?);
        excess.map_or(Ok(()), |excess| Err(excess.into()))
    }
}
