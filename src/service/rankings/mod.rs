//! Leaderboards and statistics.

mod leaderboard;
mod results;
mod statistics;

use std::sync::Arc;
use std::time::Duration;

use uuid::Uuid;

pub(crate) use self::leaderboard::{BoardChoice, Leaderboard, LeaderboardQuery, LeaderboardRow};
pub(crate) use self::statistics::{ModeStatistics, PlayerModeStatistics};
use super::accounts::Accounts;
use super::games::{Games, Modes};
use super::pacing::in_steps;
use super::{Error, Player, Result};
use crate::store::rankings::RankingStore;
pub(crate) use crate::store::rankings::{Aggregate, Bucket, Distribution};
pub(crate) use crate::store::records::GameResult;
use crate::time::{CalendarPeriod, Clock};

/// Bounds how much a reader of a `proven` board can have to wait for.
const BETWEEN_COUNTS: Duration = Duration::from_secs(2);

pub(crate) struct Rankings {
    store: RankingStore,
    clock: Clock,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    modes: Modes,
}

impl Rankings {
    pub(super) fn new(
        store: RankingStore,
        clock: Clock,
        accounts: Arc<Accounts>,
        games: Arc<Games>,
        modes: Modes,
    ) -> Self {
        Self { store, clock, accounts, games, modes }
    }

    /// A period as a player names it. All time, unless they do.
    pub fn period(&self, typed: Option<&str>) -> Result<CalendarPeriod> {
        let complaint = "`period` must be all, month, week, a month such as 2026-12, or a week of its year such as 2026-W51.";
        CalendarPeriod::parse(typed.unwrap_or("all"), self.clock.now())
            .ok_or_else(|| Error::invalid("period", complaint))
    }

    /// Keeps the `proven` boards close behind the games that are started, for as long as it is awaited.
    pub(super) async fn keep_counting_starts(&self) {
        loop {
            tokio::time::sleep(BETWEEN_COUNTS).await;
            if let Err(error) =
                in_steps(|| async { Ok(self.store.count_some_starts().await?) }).await
            {
                tracing::warn!(cause = error.cause(), "counting started games must wait");
            }
        }
    }

    pub(super) async fn started_in(
        &self,
        player: &Player,
        mode: &str,
        challenge: Uuid,
    ) -> Result<i64> {
        Ok(self.store.started_in(player.key, mode, challenge).await?)
    }
}
