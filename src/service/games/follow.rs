//! Following a game as it changes.
//!
//! Nothing is queued for a follower. A change only raises a flag, and the follower reads the game
//! when it is ready, so a slow one skips versions and costs no one else anything.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use tokio::sync::watch;
use tokio::time::timeout;
use uuid::Uuid;

use super::log::LogEntry;
use super::{Game, Games, LONGEST_LOOK, Order};
use crate::engine::Mode;
use crate::service::{Caller, Result};
use crate::store::Subscription;

/// Silence this long gets a sign of life, and a look for changes made by another process.
const PATIENCE: Duration = Duration::from_secs(15);

pub(crate) enum Update<M: Mode> {
    /// The game, with the events of its latest version.
    Changed(Box<Game<M>>),
    Quiet,
}

struct Follower {
    games: Arc<Games>,
    caller: Caller,
    game: Uuid,
    changes: Subscription,
    /// `None` only while it is dropped.
    prods: Option<watch::Receiver<()>>,
    version: i64,
    is_finished: bool,
}

impl Games {
    /// The game now, and then after each change, until it is finished or no longer the caller's.
    pub async fn follow<M: Mode>(
        self: Arc<Self>,
        caller: Caller,
        id: Uuid,
    ) -> Result<impl Stream<Item = Update<M>>> {
        // Subscribing comes first, so that no change falls between the two.
        let changes = self.store.subscribe(id);
        let game = self.resume::<M>(&caller, id).await?;
        let prods = Some(self.streams.open(caller.player.key).await?);
        let mut follower = Follower {
            games: self,
            caller,
            game: id,
            changes,
            prods,
            version: 0,
            is_finished: false,
        };
        let first = follower.tell(game);
        let later =
            stream::unfold(follower, async |mut follower| Some((follower.next().await?, follower)));
        Ok(stream::iter([first]).chain(later))
    }
}

impl Follower {
    async fn next<M: Mode>(&mut self) -> Option<Update<M>> {
        if self.is_finished {
            return None;
        }
        tokio::select! {
            () = self.games.stopping.cancelled() => return None,
            _ = self.prods.as_mut()?.changed() => return Some(Update::Quiet),
            _ = timeout(PATIENCE, self.changes.changed()) => {}
        }
        // On any failure the stream ends, and the client's next request is told why.
        timeout(LONGEST_LOOK, self.look()).await.ok()?.ok()
    }

    async fn look<M: Mode>(&mut self) -> Result<Update<M>> {
        let Self { games, caller, .. } = self;
        games.callers.confirm(caller).await?;
        let (game, seat) = games.load_seated::<M>(self.game, &caller.player).await?;
        let version = game.record.version;
        if version <= self.version {
            return Ok(Update::Quiet);
        }
        let latest = games
            .store
            .turns(game.record.key, (version - 1, version + 1), Order::Oldest, 1)
            .await?;
        let entry = latest.first().map(|turn| LogEntry::<M>::read(self.game, turn)).transpose()?;
        let events = entry.map(|entry| entry.record.events.seen_by(seat)).unwrap_or_default();
        let game = game.shown_to(&caller.player, events)?;
        Ok(self.tell(game))
    }

    fn tell<M: Mode>(&mut self, game: Game<M>) -> Update<M> {
        (self.version, self.is_finished) = (game.summary.version, game.summary.stage.is_finished());
        Update::Changed(Box::new(game))
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.games.streams.close(self.caller.player.key, self.prods.take());
    }
}
