//! Following all of a player's games at once.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::Stream;
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use super::Streams;
use super::feed::FeedSource;
use crate::service::{Caller, Result, Viewer};
use crate::store::Topic;
use crate::store::records::{GameHeader, Status};
use crate::time::Time;

/// A poll reads all of a player's unfinished games, so a burst of moves shares one.
const BETWEEN_POLLS: Duration = Duration::from_millis(25);
/// Polls overlap, since a game's end is dated before its commit, and perhaps by another server's clock.
const SECONDS_OF_OVERLAP: u32 = 15;
/// After a poll, none of that player's streams polls again for this long for each game that it read.
/// That is some twenty times what reading one takes, and bounds what any number of streams can cost.
const PAUSE_A_GAME: Duration = Duration::from_micros(100);
/// How many games the query itself counts as.
const GAMES_A_QUERY: u32 = 20;

/// A change to one of a player's games.
pub(crate) struct Notice {
    pub game: GameHeader,
    /// They have deleted or left it, or it no longer waits for them, and `game` is how it last stood.
    pub is_gone: bool,
}

impl Notice {
    fn gone(game: GameHeader) -> Self {
        Self { game: GameHeader { your_turn: false, ..game }, is_gone: true }
    }
}

#[derive(Default)]
struct PlayerFeed {
    seen: BTreeMap<Uuid, GameHeader>,
    last_poll: Option<(Time, Instant)>,
}

impl Streams {
    /// Each of the caller's unfinished games and invitations, and then each change to any of them.
    /// `None` is a keep-alive.
    pub async fn follow_all(
        self: Arc<Self>,
        caller: Caller,
    ) -> Result<impl Stream<Item = Option<Notice>>> {
        let changes = self.store.subscribe(Topic::GamesOf(caller.player.key));
        self.feed(caller.into(), changes, PlayerFeed::default()).await
    }
}

impl FeedSource for PlayerFeed {
    type Update = Notice;

    async fn poll(&mut self, streams: &Streams, viewer: &Viewer) -> Result<Vec<Notice>> {
        if let Some((_, instant)) = self.last_poll {
            sleep_until(instant + BETWEEN_POLLS).await;
        }
        let mut next_poll = streams.next_polls.lock(viewer.player.id).await;
        if let Some(instant) = *next_poll {
            sleep_until(instant).await;
        }
        let now = streams.clock.now();
        let last_poll = self.last_poll.replace((now, Instant::now())).map(|(time, _)| time);
        let since = last_poll.unwrap_or(now).minus_seconds(SECONDS_OF_OVERLAP);
        let headers = streams.store.game_headers_of(viewer.player.key, since).await?;
        let cost = GAMES_A_QUERY.saturating_add(headers.len().try_into().unwrap_or(u32::MAX));
        *next_poll = Some(Instant::now() + cost * PAUSE_A_GAME);
        drop(next_poll);
        streams
            .presence
            .renew(viewer, headers.iter().filter_map(|game| game.lapses_at).min())
            .await?;

        let (mut before, mut notices) = (std::mem::take(&mut self.seen), Vec::new());
        for game in headers {
            let seen = before.remove(&game.id);
            let has_changed = seen.as_ref().is_none_or(|seen| seen.version != game.version);
            // A guest who leaves a reserved seat is invited to it again.
            let left = seen.filter(|seen| seen.invitation.is_none() && game.invitation.is_some());
            notices.extend(left.map(Notice::gone));
            if has_changed && (last_poll.is_some() || game.status != Status::Finished) {
                notices.push(Notice { game: game.clone(), is_gone: false });
            }
            self.seen.insert(game.id, game);
        }
        let vanished = before
            .into_values()
            .filter(|game| game.status != Status::Finished || game.updated_at >= since);
        Ok(notices.into_iter().chain(vanished.map(Notice::gone)).collect())
    }

    fn has_ended(&self) -> bool {
        false
    }

    fn lapses_at(&self) -> Option<Time> {
        self.seen.values().filter_map(|game| game.lapses_at).min()
    }
}
