//! Following one game as it changes.

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use futures_util::Stream;
use tokio::time::timeout;
use uuid::Uuid;

use super::Streams;
use super::feed::FeedSource;
use crate::engine::{Events, Mode};
use crate::service::games::{Game, Latest, LogEntry, require_seat, seen_as};
use crate::service::{Result, Viewer};
use crate::store::Topic;
use crate::store::games::Order;
use crate::store::records::GameRecord;
use crate::time::Time;

/// A commit is announced before its action has cached the game, and waiting for that beats a read.
const TIME_TO_CACHE: Duration = Duration::from_millis(250);

struct GameFeed<M> {
    game: Uuid,
    /// The last version that was sent, with its time, since a restore can make a version recur.
    last_sent: Option<(i64, Time)>,
    is_finished: bool,
    lapses_at: Option<Time>,
    mode: PhantomData<M>,
}

impl Streams {
    /// The game now, and then after each change with that version's events, until it is finished or
    /// no longer the viewer's to see. `None` is a keep-alive.
    pub async fn follow<M: Mode>(
        self: Arc<Self>,
        viewer: Viewer,
        id: Uuid,
    ) -> Result<impl Stream<Item = Option<Game<M>>>> {
        let changes = self.store.subscribe(Topic::Game(id));
        let feed = GameFeed {
            game: id,
            last_sent: None,
            is_finished: false,
            lapses_at: None,
            mode: PhantomData,
        };
        self.feed(viewer, changes, feed).await
    }

    async fn last_events<M: Mode>(&self, game: &GameRecord) -> Result<Events<M::Event>> {
        match self
            .store
            .turns(game.key, game.version..game.version + 1, Order::Oldest, 1)
            .await?
            .first()
        {
            Some(turn) => Ok(LogEntry::<M>::read(game.id, turn)?.record.events),
            None => Ok(Events::default()),
        }
    }
}

impl<M: Mode> FeedSource for GameFeed<M> {
    type Update = Game<M>;

    async fn poll(&mut self, streams: &Streams, viewer: &Viewer) -> Result<Vec<Game<M>>> {
        let _ = timeout(TIME_TO_CACHE, streams.games.wait_for_actions_on(self.game)).await;
        let Latest { game, events: cached_events, .. } =
            &*streams.games.current::<M>(viewer, self.game).await?;
        let seat = require_seat::<M>(&game.record, seen_as(&game.record, viewer))?;
        let version = (game.record.version, game.record.updated_at);
        self.lapses_at = game.record.lapses_at();
        let events = match (self.last_sent, cached_events) {
            (Some(last), _) if last == version => return Ok(Vec::new()),
            (None, _) => Vec::new(),
            (Some(_), Some(events)) => events.seen_by(seat),
            (Some(_), None) => streams.last_events::<M>(&game.record).await?.seen_by(seat),
        };
        (self.last_sent, self.is_finished) = (Some(version), game.record.stage.is_finished());
        Ok(vec![game.shown_through(viewer, events)?])
    }

    fn has_ended(&self) -> bool {
        self.is_finished
    }

    fn lapses_at(&self) -> Option<Time> {
        self.lapses_at
    }
}
