//! Finding a game that waits for people, and joining it.

use std::sync::Arc;

use uuid::Uuid;

use super::games::{Game, GameSummary, Games, Origin, PendingTurn, page_of};
use super::page::Cursors;
use super::{Caller, Callers, Page, Paging, Result};
use crate::engine::Mode;
use crate::store::lobby::LobbyStore;
use crate::store::records::Bookmark;

pub(crate) struct Lobby {
    store: LobbyStore,
    callers: Arc<Callers>,
    games: Arc<Games>,
}

impl Lobby {
    pub(super) fn new(store: LobbyStore, callers: Arc<Callers>, games: Arc<Games>) -> Self {
        Self { store, callers, games }
    }

    /// A mode's listed games that are waiting for people, the latest first.
    pub async fn listed(&self, mode: &str, paging: &Paging) -> Result<Page<GameSummary>> {
        let cursors = Cursors::of(&("lobby", mode));
        let after = cursors.read(paging)?.unwrap_or(Bookmark::START);
        let games = self.store.listed_games(mode, after, paging.limit + 1).await?;
        Ok(page_of(games, &cursors, paging, None))
    }

    /// Takes the lowest free seat. Joining again changes nothing.
    pub async fn join<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Game<M>> {
        let player = &caller.player;
        loop {
            let game = self.games.load::<M>(id).await?;
            if game.record.seat_of(player).is_some() {
                return game.shown_to(player, Vec::new());
            }
            let turn = PendingTurn::join(game, player)?;
            let quota = Some(self.games.require_quota(player).await?);
            let origin = Origin { caller: Some(caller), idempotency_key: None, quota };
            match self.games.commit(turn, origin).await? {
                Some(joined) => return joined.game.shown_to(player, Vec::new()),
                None => self.callers.confirm(caller).await?,
            };
        }
    }
}
