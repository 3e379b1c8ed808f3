//! Leaderboards, ratings and statistics.

mod choice;
mod first_pages;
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

pub(crate) use self::choice::{BoardChoice, LeaderboardQuery};
use self::first_pages::FirstPages;
pub(crate) use self::leaderboard::{Leaderboard, LeaderboardRow};
pub(super) use self::ratings::Ratings;
pub(crate) use self::statistics::{ModeStatistics, PlayerModeStatistics};
pub(crate) use self::whole_board::WholeBoard;
use super::pacing::in_steps;
use super::{Budget, Error, ModeInfo, Player, Result};
use crate::store::Store;
use crate::store::accounts::AccountStore;
use crate::store::games::GameStore;
pub(crate) use crate::store::rankings::{Aggregate, Bucket, Distribution, Duel, Programs};
use crate::store::rankings::{ModeRating, RankingStore};
use crate::store::records::RatingMove;
pub(crate) use crate::store::records::{GameResult, RatingChange};
use crate::time::{CalendarPeriod, Clock};

/// Bounds how much a reader of a `proven` board can have to wait for.
const BETWEEN_COUNTS: Duration = Duration::from_secs(2);
/// A board that is being downloaded is in memory until its client has read it.
const LARGE_BOARDS_AT_ONCE: usize = 4;

pub(crate) struct Rankings {
    store: RankingStore,
    clock: Clock,
    accounts: AccountStore,
    games: GameStore,
    modes: Vec<ModeInfo>,
    first_pages: FirstPages,
    large_boards: Arc<Semaphore>,
}

impl Rankings {
    pub(super) fn new(store: &Store, budget: Budget, modes: Vec<ModeInfo>) -> Self {
        Self {
            store: store.rankings.clone(),
            clock: store.clock.clone(),
            accounts: store.accounts.clone(),
            games: store.games.clone(),
            modes,
            first_pages: FirstPages::new(store.board_checker.clone(), budget),
            large_boards: Arc::new(Semaphore::new(LARGE_BOARDS_AT_ONCE)),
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

    /// Keeps the `proven` boards up to date with the games that are started, and the ratings with the weeks
    /// that pass. It runs until it is dropped.
    pub(super) async fn catch_up_periodically(&self) {
        loop {
            tokio::time::sleep(BETWEEN_COUNTS).await;
            let step = || async {
                Ok(self.store.count_some_starts().await? || self.age_some_ratings().await?)
            };
            if let Err(error) = in_steps(step).await {
                tracing::warn!(cause = error.cause(), "bringing the boards up to date must wait");
            }
        }
    }

    /// At most one short commit. Returns false once no deviation is due to grow.
    async fn age_some_ratings(&self) -> Result<bool> {
        let now = self.clock.now();
        let due = self.store.ratings_to_age(now).await?;
        if due.is_empty() {
            return Ok(false);
        }
        let moves = due.into_iter().map(|ModeRating { player, mode, rating }| {
            (mode, RatingMove { player, before: Some(rating), after: glicko::aged(rating, now) })
        });
        self.store.move_ratings(moves.collect()).await?;
        Ok(true)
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
