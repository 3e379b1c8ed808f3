//! Reading a game from the database.

use uuid::Uuid;

use super::loaded::{LoadedGame, require_seat};
use super::{Game, Games};
use crate::engine::{Mode, Seat};
use crate::service::{Error, Result, Viewer};
use crate::store::games::StoredGame;
use crate::store::records::{GameRecord, Payload};

impl Games {
    /// The game as it stands.
    pub async fn resume<M: Mode>(&self, viewer: &Viewer, id: Uuid) -> Result<Game<M>> {
        let (record, state, _) = self.read_as::<M>(viewer, id).await?;
        LoadedGame::restore(record, state)?.shown_to(&viewer.player, Vec::new(), self.clock.now())
    }

    pub(super) async fn load<M: Mode>(&self, id: Uuid) -> Result<LoadedGame<M>> {
        let (record, state) = self.read_game::<M>(id).await?;
        LoadedGame::restore(record, state)
    }

    /// A game that the viewer may read, and the seat that they read it from.
    pub(super) async fn read_as<M: Mode>(
        &self,
        viewer: &Viewer,
        id: Uuid,
    ) -> Result<(GameRecord, Result<Payload>, Seat)> {
        if viewer.shared_game().is_some_and(|shared| shared != id) {
            return Err(Error::NoSuchGame(M::NAME));
        }
        let (mut record, state) = self.read_game::<M>(id).await?;
        let seat = require_seat::<M>(&record, &viewer.player)?;
        if viewer.shared_game().is_some() {
            record.seats[seat.index()].label = None;
        }
        self.keep_place(viewer, record.lapses_at()).await?;
        Ok((record, state, seat))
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
