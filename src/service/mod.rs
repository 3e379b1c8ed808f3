//! The use cases, in a folder for each feature. No HTTP and no SQL; each is written once, for any mode.

pub(crate) mod accounts;
pub(crate) mod administration;
mod budget;
mod callers;
pub(crate) mod challenges;
mod error;
pub(crate) mod games;
mod glicko;
mod ids;
mod legacy;
pub(crate) mod lobby;
mod mode_info;
mod name;
mod pacing;
mod page;
pub(crate) mod rankings;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use self::accounts::Accounts;
use self::administration::Administration;
pub(crate) use self::budget::Budget;
pub(crate) use self::callers::{Caller, Callers, UnconfirmedCaller, UnconfirmedViewer, Viewer};
use self::challenges::Challenges;
pub(crate) use self::error::Error;
use self::error::Result;
use self::games::{Games, Modes, TurnClock};
pub(crate) use self::ids::sha256_of;
use self::lobby::Lobby;
pub(crate) use self::mode_info::{Abilities, ModeInfo};
pub(crate) use self::page::{Page, Paging};
use self::rankings::Rankings;
use crate::store::Store;
pub(crate) use crate::store::records::Player;
use crate::time::Clock;

/// The features, each given the others that it needs.
#[derive(Clone)]
pub(crate) struct Service {
    pub clock: Clock,
    pub modes: Modes,
    pub callers: Arc<Callers>,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    turn_clock: Arc<TurnClock>,
    pub lobby: Arc<Lobby>,
    pub rankings: Arc<Rankings>,
    pub challenges: Arc<Challenges>,
    pub administration: Arc<Administration>,
}

impl Service {
    pub fn new(store: Store, budget: Budget, modes: Modes) -> Self {
        let clock = store.clock.clone();
        let callers = Arc::new(Callers::new(&store, budget));
        let games = Arc::new(Games::new(&store, budget, clock.clone(), callers.clone()));
        let turn_clock = Arc::new(TurnClock::new(games.clone(), modes.clone()));
        let lobby = Arc::new(Lobby::new(store.lobby, clock.clone(), games.clone()));
        let accounts =
            Arc::new(Accounts::new(store.accounts, clock.clone(), games.clone(), modes.clone()));
        let rankings = Arc::new(Rankings::new(
            store.rankings,
            clock.clone(),
            accounts.clone(),
            games.clone(),
            modes.clone(),
        ));
        let challenges = Arc::new(Challenges::new(
            store.challenges,
            clock.clone(),
            games.clone(),
            rankings.clone(),
        ));
        let administration = Arc::new(Administration::new(
            store.administration,
            store.legacy,
            accounts.clone(),
            games.clone(),
            modes.clone(),
        ));
        Self {
            clock,
            modes,
            callers,
            accounts,
            games,
            turn_clock,
            lobby,
            rankings,
            challenges,
            administration,
        }
    }

    /// Does the work that no request waits on, until the games are stopped.
    pub async fn run_in_background(&self) {
        let work = async {
            tokio::join!(
                self.turn_clock.run(),
                self.accounts.clear_erased(),
                self.accounts.keep_forgetting_salts(),
                self.games.keep_clearing(),
                self.rankings.keep_counting_starts()
            )
        };
        self.games.stopping.run_until_cancelled(work).await;
    }
}
