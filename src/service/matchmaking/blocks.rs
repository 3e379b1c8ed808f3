//! Blocking a player, so that neither an invitation nor the queue brings them.

use uuid::Uuid;

use super::Matchmaking;
use crate::service::{Caller, Error, Page, Paging, Player, Result};
use crate::store::games::Awaiting;

const MOST_BLOCKS: i64 = 1000;

impl Matchmaking {
    /// It also declines that player's open invitations.
    pub async fn block(&self, caller: &Caller, id: Uuid) -> Result<()> {
        let other = self.accounts.player(id).await?.ok_or(Error::NoSuchPlayer)?;
        if other.key == caller.player.key {
            return Err(Error::invalid("id", "That is your own id. You cannot block yourself."));
        }
        if !self.invitations.block(caller.player.key, id, MOST_BLOCKS).await? {
            return Err(Error::TooManyBlocks(MOST_BLOCKS));
        }
        let theirs = Awaiting::HostedBy(other.key);
        self.modes.decline_for(&self.games, caller.player.key, theirs).await.map(drop)
    }

    pub async fn unblock(&self, caller: &Caller, id: Uuid) -> Result<()> {
        Ok(self.invitations.unblock(caller.player.key, id).await?)
    }

    pub async fn blocks(&self, caller: &Caller, paging: &Paging) -> Result<Page<Player>> {
        Page::of_whole(self.invitations.blocks_of(caller.player.key).await?, &"blocks", paging)
    }
}
