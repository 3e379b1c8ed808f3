//! Following all of a player's games at once.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::Stream;
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use super::feed::FeedSource;
use super::{Games, Status};
use crate::service::{Caller, Result, Viewer};
use crate::store::Topic;
use crate::store::records::GameHeader;
use crate::time::Time;

/// A look reads all of a player's unfinished games, so a flurry of moves shares one.
const BETWEEN_LOOKS: Duration = Duration::from_millis(25);
/// A game's end is dated before its commit, and perhaps by another server's clock.
const SECONDS_OF_OVERLAP: u32 = 15;
/// After a look, none of that player's streams looks again for this long for each game that it read.
/// That is some twenty times what reading one takes, and bounds what any number of streams can cost.
const PAUSE_A_GAME: Duration = Duration::from_micros(100);
/// What the query itself counts as.
const GAMES_A_QUERY: u32 = 20;

/// A change to one of a player's games.
pub(crate) struct Notice {
    pub game: GameHeader,
    /// They have deleted or left it, and `game` is how it last stood.
    pub is_gone: bool,
}

#[derive(Default)]
struct PlayerFeed {
    seen: BTreeMap<Uuid, GameHeader>,
    last_look: Option<(Time, Instant)>,
}

impl Games {
    /// Each of the caller's unfinished games, and then each change to any of their games.
    /// `None` is a sign of life.
    pub async fn follow_all(
        self: Arc<Self>,
        caller: Caller,
    ) -> Result<impl Stream<Item = Option<Notice>>> {
        let changes = self.store.subscribe(Topic::GamesOf(caller.player.key));
        self.feed(caller.into(), changes, PlayerFeed::default()).await
    }
}

impl FeedSource for PlayerFeed {
    type News = Notice;

    async fn look(&mut self, games: &Games, viewer: &Viewer) -> Result<Vec<Notice>> {
        if let Some((_, instant)) = self.last_look {
            sleep_until(instant + BETWEEN_LOOKS).await;
        }
        let mut next_look = games.next_looks.lock(viewer.player.id).await;
        if let Some(instant) = *next_look {
            sleep_until(instant).await;
        }
        let now = games.clock.now();
        let last_look = self.last_look.replace((now, Instant::now())).map(|(time, _)| time);
        let since = last_look.unwrap_or(now).minus_seconds(SECONDS_OF_OVERLAP);
        let headers = games.store.game_headers_of(viewer.player.key, since).await?;
        let cost = GAMES_A_QUERY.saturating_add(headers.len().try_into().unwrap_or(u32::MAX));
        *next_look = Some(Instant::now() + cost * PAUSE_A_GAME);
        drop(next_look);
        games.keep_place(viewer, headers.iter().filter_map(|game| game.lapses_at).min()).await?;

        let (mut before, mut notices) = (std::mem::take(&mut self.seen), Vec::new());
        for game in headers {
            let has_changed =
                before.remove(&game.id).is_none_or(|seen| seen.version != game.version);
            if has_changed && (last_look.is_some() || game.status != Status::Finished) {
                notices.push(Notice { game: game.clone(), is_gone: false });
            }
            self.seen.insert(game.id, game);
        }
        let vanished = before
            .into_values()
            .filter(|game| game.status != Status::Finished || game.updated_at >= since);
        let gone = |game| Notice { game: GameHeader { your_turn: false, ..game }, is_gone: true };
        Ok(notices.into_iter().chain(vanished.map(gone)).collect())
    }

    fn has_told_all(&self) -> bool {
        false
    }

    fn keeps_a_place(&self) -> bool {
        self.seen.values().any(|game| game.lapses_at.is_some())
    }
}
