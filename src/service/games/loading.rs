//! Reading a game, from the cache if the database confirms that it is current.

use std::sync::Arc;

use bytes::Bytes;
use uuid::Uuid;

use super::cache::Latest;
use super::loaded::{LoadedGame, require_seat, seen_as};
use super::{Game, Games};
use crate::engine::{Mode, Seat};
use crate::service::{Error, Result, UnconfirmedViewer, Viewer};
use crate::store::cache_check::CacheCheck;
use crate::store::games::StoredGame;
use crate::store::records::{GameRecord, Payload, Source};

impl Games {
    /// The game as it stands.
    pub async fn resume<M: Mode>(
        &self,
        UnconfirmedViewer(viewer): &UnconfirmedViewer,
        id: Uuid,
    ) -> Result<Game<M>> {
        let current = self.current::<M>(viewer, id).await?;
        current.game.shown_through(viewer, Vec::new())
    }

    /// As [`Self::resume`], with the JSON cached until the game changes. `render` must be the same each time.
    pub async fn resume_as_json<M: Mode>(
        &self,
        UnconfirmedViewer(viewer): &UnconfirmedViewer,
        id: Uuid,
        render: impl FnOnce(Game<M>) -> serde_json::Result<Vec<u8>>,
    ) -> Result<Bytes> {
        // A share token is shown less than its player is.
        let (player, token) = (viewer.player.id, viewer.own_token());
        if let Some(cached) = token.and_then(|_| self.cache.answer::<M>(id, player)) {
            let check = CacheCheck { token, game: Some(cached.game), ..CacheCheck::default() };
            if self.cache_checker.passes(check).await? {
                return Ok(cached.json.clone());
            }
        }
        let current = self.current::<M>(viewer, id).await?;
        let json = render(current.game.shown_through(viewer, Vec::new())?);
        let json = Bytes::from(json.map_err(Error::internal)?.into_boxed_slice());
        if token.is_some() {
            self.cache.insert_answer(player, &current, json.clone());
        }
        Ok(json)
    }

    /// A game that the viewer may read, with every acknowledged action in it. It checks their token too.
    pub(in crate::service) async fn current<M: Mode>(
        &self,
        viewer: &Viewer,
        id: Uuid,
    ) -> Result<Arc<Latest<M>>> {
        let may_read = |cached: &Arc<Latest<M>>| {
            viewer.may_read(id) && cached.game.record.seat_of(&viewer.player).is_some()
        };
        if let Some(cached) = self.cache.latest(id).filter(may_read) {
            let check = CacheCheck { token: viewer.own_token(), ..cached.check() };
            if self.cache_checker.passes(check).await? {
                return Ok(cached);
            }
        }
        self.callers.confirm_viewer(viewer).await?;
        let (record, state, _) = self.read_as::<M>(viewer, id).await?;
        self.restore_and_cache(record, state)
    }

    pub(super) fn restore_and_cache<M: Mode>(
        &self,
        record: GameRecord,
        state: Result<Payload>,
    ) -> Result<Arc<Latest<M>>> {
        let state_bytes = state.as_ref().map_or(0, |state| state.json.len());
        let game = LoadedGame::restore(record, state)?;
        Ok(self.cache.insert_latest(Latest { game, events: None, state_bytes }))
    }

    /// Completes when any action on the game that this server has begun is answered and cached.
    pub(in crate::service) async fn wait_for_actions_on(&self, id: Uuid) {
        drop(self.locks.lock(id).await);
    }

    pub(in crate::service) async fn load<M: Mode>(&self, id: Uuid) -> Result<LoadedGame<M>> {
        let (record, state) = self.read_game::<M>(id).await?;
        LoadedGame::restore(record, state)
    }

    /// A game that the viewer may read, and the seat that they read it from.
    pub(in crate::service) async fn read_as<M: Mode>(
        &self,
        viewer: &Viewer,
        id: Uuid,
    ) -> Result<(GameRecord, Result<Payload>, Seat)> {
        if !viewer.may_read(id) {
            return Err(Error::NoSuchGame(M::NAME));
        }
        let (mut record, state) = self.read_game::<M>(id).await?;
        if record.seat_of(&viewer.player).is_none() {
            if !self.may_review(viewer, &record).await? {
                return Err(Error::NoSuchGame(M::NAME));
            }
            // Deleting a finished game hides it only from its player. No one plays on from this copy.
            for held in &mut record.seats {
                held.deleted &= !record.stage.is_finished();
            }
        }
        let seat = require_seat::<M>(&record, seen_as(&record, viewer))?;
        self.presence.renew(viewer, record.lapses_at()).await?;
        Ok((record, state, seat))
    }

    /// Anyone may read a public game, and the maker of a challenge its games once it has closed.
    async fn may_review(&self, viewer: &Viewer, game: &GameRecord) -> Result<bool> {
        if game.is_public() {
            return Ok(viewer.shared_game().is_none());
        }
        match game
            .challenge_game()
            .filter(|entry| entry.is_closed && viewer.shared_game().is_none())
        {
            Some(entry) => {
                Ok(self.challenges.may_review(entry.challenge, viewer.player.key).await?)
            }
            None => Ok(false),
        }
    }

    /// A challenge's game shows its seed only once the challenge's closing is recorded.
    pub(in crate::service) async fn close_challenge_if_due(
        &self,
        record: &mut GameRecord,
    ) -> Result<()> {
        if let Some(Source::Challenge(game)) = &mut record.source
            && !game.is_closed
        {
            game.is_closed = self
                .challenges
                .close_if_due(game.challenge, game.closes_at, self.clock.now())
                .await?;
        }
        Ok(())
    }

    pub(in crate::service) async fn read_game<M: Mode>(
        &self,
        id: Uuid,
    ) -> Result<(GameRecord, Result<Payload>)> {
        let found = self.store.game(id).await.map_err(|error| Error::reading(id, error))?;
        let of_this_mode = found.filter(|game| game.record.mode == M::NAME);
        let StoredGame { mut record, state } = of_this_mode.ok_or(Error::NoSuchGame(M::NAME))?;
        self.close_challenge_if_due(&mut record).await?;
        Ok((record, state.map_err(|error| Error::reading(id, error))))
    }
}
