//! Reading a game from the database.

use uuid::Uuid;

use super::loaded::{LoadedGame, require_seat};
use super::{Game, Games};
use crate::engine::{Mode, Seat};
use crate::service::{Caller, Error, Player, Result};
use crate::store::games::StoredGame;
use crate::store::records::{GameRecord, Payload};

impl Games {
    /// The game as it stands.
    pub async fn resume<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Game<M>> {
        let (game, _) = self.load_seated::<M>(id, &caller.player).await?;
        game.shown_to(&caller.player, Vec::new())
    }

    pub(super) async fn load<M: Mode>(&self, id: Uuid) -> Result<LoadedGame<M>> {
        let (record, state) = self.read_game::<M>(id).await?;
        LoadedGame::restore(record, state)
    }

    /// A game in which `player` has a seat.
    pub(super) async fn load_seated<M: Mode>(
        &self,
        id: Uuid,
        player: &Player,
    ) -> Result<(LoadedGame<M>, Seat)> {
        let (record, state) = self.read_game::<M>(id).await?;
        let seat = require_seat::<M>(&record, player)?;
        Ok((LoadedGame::restore(record, state)?, seat))
    }

    pub(super) async fn read_game<M: Mode>(
        &self,
        id: Uuid,
    ) -> Result<(GameRecord, Result<Payload>)> {
        let found = self.store.game(id).await.map_err(|error| Error::reading(id, error))?;
        let of_this_mode = found.filter(|game| game.record.mode == M::NAME);
        let StoredGame { record, state } = of_this_mode.ok_or(Error::NoSuchGame(M::NAME))?;
        Ok((record, state.map_err(|error| Error::reading(id, error))))
    }
}
