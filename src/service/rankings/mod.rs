//! Leaderboards and statistics.

mod leaderboard;
mod statistics;

use std::sync::Arc;

pub(crate) use self::leaderboard::{LeaderboardQuery, LeaderboardRow};
pub(crate) use self::statistics::{ModeStatistics, PlayerModeStatistics};
use super::accounts::Accounts;
use super::games::{Games, Modes};
pub(crate) use crate::store::rankings::Aggregate;
use crate::store::rankings::RankingStore;
use crate::time::Clock;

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
}
