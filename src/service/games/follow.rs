//! Following one game as it changes.

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use futures_util::Stream;
use tokio::time::timeout;
use uuid::Uuid;

use super::cache::Latest;
use super::feed::FeedSource;
use super::loaded::require_seat;
use super::log::LogEntry;
use super::{Game, Games, Order};
use crate::engine::{Events, Mode};
use crate::service::{Result, Viewer};
use crate::store::Topic;
use crate::store::records::GameRecord;
use crate::time::Time;

/// Word of a commit comes before its action has cached the game, and it is quicker to wait for that.
const TIME_TO_CACHE: Duration = Duration::from_millis(250);

struct GameFeed<M> {
    game: Uuid,
    /// The last version that was told, with its time, since a restore can make a version recur.
    told: Option<(i64, Time)>,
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
        let follower = GameFeed {
            game: id,
            told: None,
            is_finished: false,
            is_queued: false,
            mode: PhantomData,
        };
        self.feed(viewer, changes, follower).await
    }

    async fn last_events<M: Mode>(&self, game: &GameRecord) -> Result<Events<M::Event>> {
        let around = (game.version - 1, game.version + 1);
        match self.store.turns(game.key, around, Order::Oldest, 1).await?.first() {
            Some(turn) => Ok(LogEntry::<M>::read(game.id, turn)?.record.events),
            None => Ok(Events::default()),
        }
    }
}

impl<M: Mode> FeedSource for GameFeed<M> {
    type News = Game<M>;

    async fn look(&mut self, games: &Games, viewer: &Viewer) -> Result<Vec<Game<M>>> {
        let _ = timeout(TIME_TO_CACHE, games.game_locks.lock(self.game)).await;
        let Latest { game, events: cached_events, .. } =
            &*games.current::<M>(viewer, self.game).await?;
        let seat = require_seat::<M>(&game.record, &viewer.player)?;
        let version = (game.record.version, game.record.updated_at);
        self.is_queued = game.record.lapses_at().is_some();
        let events = match (self.told, cached_events) {
            (Some(told), _) if told == version => return Ok(Vec::new()),
            (None, _) => Vec::new(),
            (Some(_), Some(events)) => events.seen_by(seat),
            (Some(_), None) => games.last_events::<M>(&game.record).await?.seen_by(seat),
        };
        (self.told, self.is_finished) = (Some(version), game.record.stage.is_finished());
        Ok(vec![game.shown_through(viewer, events)?])
    }

    fn has_told_all(&self) -> bool {
        self.is_finished
    }

    fn keeps_a_place(&self) -> bool {
        self.is_queued
    }
}
