//! Leaderboards, ratings and statistics.

mod glicko;
mod leaderboard;
mod ratings;
mod results;
mod statistics;
mod whole_board;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use uuid::Uuid;

pub(crate) use self::leaderboard::{BoardChoice, Leaderboard, LeaderboardQuery, LeaderboardRow};
pub(super) use self::ratings::Ratings;
pub(crate) use self::statistics::{ModeStatistics, PlayerModeStatistics};
pub(crate) use self::whole_board::WholeBoard;
use super::pacing::in_steps;
use super::{Error, ModeInfo, Player, Result};
use crate::store::Store;
use crate::store::accounts::AccountStore;
use crate::store::games::GameStore;
use crate::store::rankings::RankingStore;
pub(crate) use crate::store::rankings::{Aggregate, Bucket, Distribution};
pub(crate) use crate::store::records::GameResult;
use crate::time::{CalendarPeriod, Clock};

/// Bounds how much a reader of a `proven` board can have to wait for.
const BETWEEN_COUNTS: Duration = Duration::from_secs(2);

pub(crate) struct Rankings {
    store: RankingStore,
    clock: Clock,
    accounts: AccountStore,
    games: GameStore,
    modes: Vec<ModeInfo>,
    large_boards: Arc<Semaphore>,
}

impl Rankings {
    pub(super) fn new(store: &Store, modes: Vec<ModeInfo>) -> Self {
        Self {
            store: store.rankings.clone(),
            clock: store.clock.clone(),
            accounts: store.accounts.clone(),
            games: store.games.clone(),
            modes,
            large_boards: whole_board::room_for_large_boards(),
        }
    }

    /// A period as a player names it. All time, unless they do.
    pub fn period(&self, typed: Option<&str>) -> Result<CalendarPeriod> {
        let complaint = "`period` must be all, month, week, a month such as 2026-12, or a week of its year such as 2026-W51.";
        CalendarPeriod::parse(typed.unwrap_or("all"), self.clock.now())
            .ok_or_else(|| Error::invalid("period", complaint))
    }

    /// The names of the stats of one mode, or of any, each once.
    pub fn stat_names(&self, mode: Option<&str>) -> Vec<String> {
        let modes = self.modes.iter().filter(|info| mode.is_none_or(|name| name == info.name));
        let mut seen = HashSet::new();
        modes.flat_map(|info| &info.stats).filter(|&name| seen.insert(name)).cloned().collect()
    }

    /// Keeps the `proven` boards up to date with the games that are started. It runs until it is dropped.
    pub(super) async fn count_starts_periodically(&self) {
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
