//! The turn clock. Deadlines live in the database, so they survive a restart.
//!
//! While any game has one, the servers commit a heartbeat each second. A longer gap between two is an
//! outage, and deadlines are extended by it before any turn is ended. A clock that jumps forward looks
//! the same. If it jumps back, no turn keeps more than its length.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};

use super::Result;
use super::games::{Games, Modes};
use super::matchmaking::Pace;
use super::presence::SECONDS_TO_LAPSE;
use crate::store::games::{GameStore, Heartbeat, LatestTimes, Rewind};
use crate::store::records::GameKey;
use crate::time::{Clock, Time};

const TICK: Duration = Duration::from_millis(250);
/// A database that has stopped responding gives no error of its own.
const LONGEST_TICK: Duration = Duration::from_secs(10);
const SECONDS_BETWEEN_HEARTBEATS: u32 = 1;
const SECONDS_TO_AN_OUTAGE: u32 = 2;
/// Servers agree on the time far better than this.
const SECONDS_OF_SKEW: u32 = 1;
const SECONDS_BETWEEN_TRIES_OF_A_DAMAGED_GAME: u32 = 5;
/// Enough for the games that fell due together to share commits.
const AT_ONCE: usize = 32;

pub(super) struct TurnClock {
    store: GameStore,
    clock: Clock,
    games: Arc<Games>,
    modes: Modes,
}

/// The overdue games that could not be played, each with when to try it again.
#[derive(Default)]
pub(super) struct DamagedGames(HashMap<GameKey, Time>);

impl TurnClock {
    pub fn new(store: GameStore, clock: Clock, games: Arc<Games>, modes: Modes) -> Self {
        Self { store, clock, games, modes }
    }

    /// Ends turns as their deadlines pass. It runs until it is dropped.
    pub async fn run(&self) {
        let mut damaged = DamagedGames::default();
        loop {
            match timeout(LONGEST_TICK, self.tick(&mut damaged)).await {
                Ok(Ok(())) => {}
                Ok(Err(error)) => tracing::warn!(cause = error.cause(), "deadlines must wait"),
                Err(_) => tracing::warn!("deadlines must wait, since the database is slow"),
            }
            sleep(TICK).await;
        }
    }

    pub async fn tick(&self, DamagedGames(damaged): &mut DamagedGames) -> Result<()> {
        // The time is read second, since the database may answer only when an outage ends.
        let latest = self.store.latest_times(Pace::Live.turn_seconds()).await?;
        self.store.synchronize_clock().await?;
        let now = self.clock.now();
        self.rewind_if_ahead(latest, now).await?;
        if let Some(last) = latest.heartbeat {
            self.account_for_time(last, now).await?;
        }
        if latest.pause_end.is_some_and(|end| end <= now) {
            self.store.end_pauses(now).await?;
        }
        let mut overdue = self.store.overdue_games(now).await?;
        damaged.retain(|game, _| overdue.contains(game));
        overdue.retain(|game| damaged.get(game).is_none_or(|&again| again <= now));
        let time_out = async |game| (game, self.modes.time_out(&self.games, game).await);
        let mut outcomes = stream::iter(overdue).map(time_out).buffer_unordered(AT_ONCE);
        while let Some((game, outcome)) = outcomes.next().await {
            let Some(cause) = outcome? else { continue };
            let again = now.plus_seconds(SECONDS_BETWEEN_TRIES_OF_A_DAMAGED_GAME);
            if damaged.insert(game, again).is_none() {
                tracing::error!(cause, "a game's clock has stopped until the game is repaired");
            }
        }
        Ok(())
    }

    async fn rewind_if_ahead(&self, latest: LatestTimes, now: Time) -> Result<()> {
        let LatestTimes { heartbeat, turn_start, lapse, .. } = latest;
        let renewal = lapse.map(|lapse| lapse.minus_seconds(SECONDS_TO_LAPSE));
        if heartbeat.max(turn_start).max(renewal) <= Some(now.plus_seconds(SECONDS_OF_SKEW)) {
            return Ok(());
        }
        let rewind = Rewind {
            now,
            last_heartbeat: heartbeat,
            live_turn_seconds: Pace::Live.turn_seconds(),
            lapse: now.plus_seconds(SECONDS_TO_LAPSE),
        };
        let games = self.store.rewind_deadlines(rewind).await?;
        tracing::warn!(games, "the clock went back, so deadlines were moved with it");
        Ok(())
    }

    async fn account_for_time(&self, last: Time, now: Time) -> Result<()> {
        let beat = Heartbeat { now, expected_since: now.minus_seconds(SECONDS_TO_AN_OUTAGE) };
        if last < beat.expected_since {
            let games = self.store.extend_deadlines_after_outage(beat).await?;
            tracing::info!(games, since = %last, "the time of an outage was given back");
        } else if last.plus_seconds(SECONDS_BETWEEN_HEARTBEATS) <= now {
            self.store.record_heartbeat(beat).await?;
        }
        Ok(())
    }
}
