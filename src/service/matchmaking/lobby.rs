//! Games that wait for people, as someone with no seat in them sees them.

use uuid::Uuid;

use super::Matchmaking;
use crate::engine::Mode;
use crate::service::games::{GameSummary, LoadedGame};
use crate::service::page::Cursors;
use crate::service::{Error, Page, Paging, Result};
use crate::store::lobby::{Freshness, LobbyQuery};
use crate::store::records::ListCursor;

/// How long a game stays listed. The host of a quick game does not wait as long as that of a slow one.
const FRESH_FOR: Freshness =
    Freshness { turns: 10, least_seconds: 30 * 60, most_seconds: 7 * 24 * 60 * 60 };

/// What someone who has only a game's id may know of it.
pub(crate) struct Invitation {
    pub game: GameSummary,
    /// What joining would be refused with, if the caller had room for another game.
    pub refusal: Option<Error>,
}

impl Matchmaking {
    /// A mode's listed games that are waiting for people and are not stale, the latest first.
    pub async fn listed(&self, mode: &str, paging: &Paging) -> Result<Page<GameSummary>> {
        let cursors = Cursors::of(&("lobby", mode));
        let query = LobbyQuery {
            mode,
            now: self.clock.now(),
            fresh_for: FRESH_FOR,
            after: cursors.read(paging)?.unwrap_or(ListCursor::START),
            limit: paging.limit + 1,
        };
        let games = self.lobby.listed_games(query).await?;
        Ok(GameSummary::page(games, &cursors, paging, |game, _| GameSummary::of(&game, None)))
    }

    pub async fn invitation<M: Mode>(&self, id: Uuid) -> Result<Invitation> {
        let (record, state) = match self.games.read_game::<M>(id).await {
            Ok((record, state)) if record.turn_seconds.is_some() => (record, state),
            Ok(_) | Err(Error::NoSuchGame(_)) => return Err(Error::NoSuchInvitation(M::NAME)),
            Err(error) => return Err(error),
        };
        let game = LoadedGame::<M>::restore(record, state)?;
        let refusal = game.seat_on_offer(None).err();
        Ok(Invitation { game: GameSummary::of(&game.record, None)?, refusal })
    }
}
