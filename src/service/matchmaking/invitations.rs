//! A player's invitations and requests for rematches.

use uuid::Uuid;

use super::Matchmaking;
use crate::service::games::GameSummary;
use crate::service::page::Cursors;
use crate::service::{Caller, Error, Page, Paging, Result};
use crate::store::games::Awaiting;
use crate::store::records::ListCursor;

impl Matchmaking {
    /// The games that keep a seat for the caller, the newest first.
    pub async fn invitations(&self, caller: &Caller, paging: &Paging) -> Result<Page<GameSummary>> {
        let cursors = Cursors::of(&"invitations");
        let after = cursors.read(paging)?.unwrap_or(ListCursor::START);
        let games = self.store.list_awaiting(caller.player.key, after, paging.limit + 1).await?;
        Ok(GameSummary::page(games, &cursors, paging, |game, _| GameSummary::of(&game, None)))
    }

    pub async fn decline(&self, caller: &Caller, game: Uuid) -> Result<()> {
        match self.modes.decline_for(&self.games, caller.player.key, Awaiting::Game(game)).await? {
            0 => Err(Error::NotAwaited),
            _ => Ok(()),
        }
    }
}
