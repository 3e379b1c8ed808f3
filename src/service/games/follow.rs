//! Following one game as it changes.

use std::marker::PhantomData;
use std::sync::Arc;

use futures_util::Stream;
use uuid::Uuid;

use super::feed::Reporter;
use super::loaded::LoadedGame;
use super::log::LogEntry;
use super::{Game, Games, Order};
use crate::engine::Mode;
use crate::service::{Result, Viewer};
use crate::store::Topic;

struct Follower<M> {
    game: Uuid,
    /// The last version that was told.
    told: Option<i64>,
    is_finished: bool,
    is_queued: bool,
    mode: PhantomData<M>,
}

impl Games {
    /// The game now, and then after each change with that version's events, until it is finished or
    /// no longer the viewer's to see. `None` is a sign of life.
    pub async fn follow<M: Mode>(
        self: Arc<Self>,
        viewer: Viewer,
        id: Uuid,
    ) -> Result<impl Stream<Item = Option<Game<M>>>> {
        let changes = self.store.subscribe(Topic::Game(id));
        let follower = Follower {
            game: id,
            told: None,
            is_finished: false,
            is_queued: false,
            mode: PhantomData,
        };
        self.feed(viewer, changes, follower).await
    }
}

impl<M: Mode> Reporter for Follower<M> {
    type News = Game<M>;

    async fn look(&mut self, games: &Games, viewer: &Viewer) -> Result<Vec<Game<M>>> {
        let (record, state, seat) = games.read_as::<M>(viewer, self.game).await?;
        let (game, mut events) = (LoadedGame::<M>::restore(record, state)?, Vec::new());
        let version = game.record.version;
        self.is_queued = game.record.lapses_at().is_some();
        if self.told >= Some(version) {
            return Ok(Vec::new());
        } else if self.told.is_some() {
            let latest = (version - 1, version + 1);
            for turn in games.store.turns(game.record.key, latest, Order::Oldest, 1).await? {
                events = LogEntry::<M>::read(self.game, &turn)?.record.events.seen_by(seat);
            }
        }
        (self.told, self.is_finished) = (Some(version), game.record.stage.is_finished());
        Ok(vec![game.shown_to(&viewer.player, events, games.clock.now())?])
    }

    fn has_told_all(&self) -> bool {
        self.is_finished
    }

    fn keeps_a_place(&self) -> bool {
        self.is_queued
    }
}
