//! Finding a game that waits for people, and joining it.

use std::sync::Arc;

use uuid::Uuid;

use super::games::{Game, GameSummary, Games, Pace, public_page};
use super::page::Cursors;
use super::{Caller, Error, Page, Paging, Result};
use crate::engine::Mode;
use crate::store::lobby::{Freshness, LobbyStore};
use crate::store::records::ListCursor;
use crate::time::Clock;

/// The host of a quick game does not wait for long, and that of a slow one does.
const FRESH_FOR: Freshness =
    Freshness { turns: 10, least_seconds: 30 * 60, most_seconds: 7 * 24 * 60 * 60 };

pub(crate) struct Lobby {
    store: LobbyStore,
    clock: Clock,
    games: Arc<Games>,
}

/// What someone who has only a game's id may know of it.
pub(crate) struct Invitation {
    pub game: GameSummary,
    /// What joining would be refused with, if the caller had room for another game.
    pub refusal: Option<Error>,
}

impl Lobby {
    pub(super) fn new(store: LobbyStore, clock: Clock, games: Arc<Games>) -> Self {
        Self { store, clock, games }
    }

    /// A mode's listed games that are waiting for people and are not stale, the latest first.
    pub async fn listed(&self, mode: &str, paging: &Paging) -> Result<Page<GameSummary>> {
        let cursors = Cursors::of(&("lobby", mode));
        let after = cursors.read(paging)?.unwrap_or(ListCursor::START);
        let games = self
            .store
            .listed_games(mode, (self.clock.now(), FRESH_FOR), after, paging.limit + 1)
            .await?;
        Ok(public_page(games, &cursors, paging))
    }

    pub async fn invitation<M: Mode>(&self, id: Uuid) -> Result<Invitation> {
        let (game, seat) = self.games.preview::<M>(id).await.map_err(|error| match error {
            Error::NoSuchGame(mode) => Error::NoSuchInvitation(mode),
            other => other,
        })?;
        Ok(Invitation { game, refusal: seat.err() })
    }

    /// A rated game against whoever else asks at this pace.
    pub async fn queue<M: Mode>(&self, caller: &Caller, pace: Pace) -> Result<Game<M>> {
        self.games.queue(caller, pace).await
    }

    /// Takes the lowest free seat. Joining again changes nothing.
    pub async fn join<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Game<M>> {
        self.games.join(caller, id).await
    }
}
