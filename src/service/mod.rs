//! The use cases, in a folder for each feature. No routes and no SQL; each is written once, for any mode.

pub(crate) mod accounts;
pub(crate) mod administration;
mod budget;
mod byte_cache;
mod callers;
pub(crate) mod challenges;
mod entrants;
mod error;
pub(crate) mod games;
mod ids;
mod invite_code;
mod legacy;
pub(crate) mod matchmaking;
mod mode_info;
pub(crate) mod moderation;
mod name;
mod pacing;
mod page;
pub(crate) mod personal_data;
mod presence;
mod quotas;
pub(crate) mod rankings;
pub(crate) mod saves;
pub(crate) mod streams;
#[cfg(test)]
mod tests;
mod text;
mod token_use;
pub(crate) mod tournaments;
mod turn_clock;
pub(crate) mod webhooks;

use std::sync::Arc;

use futures_util::future::OptionFuture;
use tokio_util::sync::CancellationToken;

use self::accounts::Accounts;
use self::administration::{Administration, BackupSchedule, Backups, CensusCache};
pub(crate) use self::budget::Budget;
pub(crate) use self::callers::{
    Caller, Callers, Permission, UnconfirmedCaller, UnconfirmedViewer, Viewer,
};
use self::challenges::Challenges;
pub(crate) use self::error::Error;
use self::error::Result;
use self::games::{Games, Modes};
pub(crate) use self::ids::sha256_of;
use self::matchmaking::Matchmaking;
pub(crate) use self::mode_info::{Abilities, ModeInfo};
use self::moderation::Moderation;
pub(crate) use self::page::{Page, Paging};
use self::personal_data::PersonalData;
pub(crate) use self::quotas::{Quotas, Storage};
use self::rankings::Rankings;
use self::saves::Saves;
use self::streams::Streams;
pub(crate) use self::text::{for_a_spreadsheet, for_searching};
use self::tournaments::Tournaments;
use self::turn_clock::TurnClock;
use self::webhooks::{Sender, Webhooks};
use crate::store::Store;
pub(crate) use crate::store::records::{Player, TokenRecord, TokenScope};
use crate::time::Clock;

/// The features, each given the others that it needs.
#[derive(Clone)]
pub(crate) struct Service {
    pub clock: Clock,
    pub modes: Modes,
    pub callers: Arc<Callers>,
    pub quotas: Quotas,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub saves: Arc<Saves>,
    pub matchmaking: Arc<Matchmaking>,
    pub streams: Arc<Streams>,
    pub rankings: Arc<Rankings>,
    pub challenges: Arc<Challenges>,
    pub tournaments: Arc<Tournaments>,
    pub moderation: Arc<Moderation>,
    pub personal_data: Arc<PersonalData>,
    pub webhooks: Arc<Webhooks>,
    pub administration: Arc<Administration>,
    turn_clock: Arc<TurnClock>,
    stopping: CancellationToken,
}

impl Service {
    pub fn new(store: &Store, budget: Budget, modes: Modes) -> Self {
        let (clock, stopping) = (store.clock.clone(), CancellationToken::new());
        let callers = Arc::new(Callers::new(store, budget));
        let quotas = Quotas::new(store.games.clone(), budget);
        let rankings = Arc::new(Rankings::new(store, budget, modes.infos().cloned().collect()));
        let games = Arc::new(Games::new(store, budget, callers.clone()));
        let saves = Arc::new(Saves::new(
            store,
            budget,
            callers.clone(),
            quotas.clone(),
            games.clone(),
            modes.clone(),
        ));
        let matchmaking =
            Matchmaking::new(store, callers.clone(), quotas.clone(), games.clone(), modes.clone());
        let tournaments =
            Tournaments::new(store, callers.clone(), quotas.clone(), games.clone(), modes.clone());
        let streams =
            Arc::new(Streams::new(store, budget, callers.clone(), games.clone(), stopping.clone()));
        let turn_clock =
            TurnClock::new(store.games.clone(), clock.clone(), games.clone(), modes.clone());
        let challenges = Challenges::new(store, callers.clone(), games.clone(), rankings.clone());
        let accounts = Arc::new(Accounts::new(
            store,
            callers.clone(),
            games.clone(),
            modes.clone(),
            saves.cleaner.clone(),
        ));
        let moderation = Arc::new(Moderation::new(
            store,
            quotas.clone(),
            accounts.clone(),
            games.clone(),
            modes.clone(),
        ));
        let administration = Administration {
            store: store.administration.clone(),
            legacy: store.legacy.clone(),
            moderation: moderation.clone(),
            games: games.clone(),
            modes: modes.clone(),
            cleaner: saves.cleaner.clone(),
            streams: streams.clone(),
            backups: Backups::new(store.administration.clone(), clock.clone()),
            census: CensusCache::new(store.administration.clone()),
        };
        Self {
            webhooks: Webhooks::new(store, callers.clone(), modes.clone()).into(),
            clock,
            modes,
            callers,
            quotas,
            accounts,
            games,
            personal_data: PersonalData::new(store, saves.clone()).into(),
            saves,
            moderation,
            matchmaking: matchmaking.into(),
            streams,
            rankings,
            challenges: challenges.into(),
            tournaments: tournaments.into(),
            administration: administration.into(),
            turn_clock: turn_clock.into(),
            stopping,
        }
    }

    /// Does the work that no request waits on, until [`Service::stop`].
    pub async fn run_in_background(&self, backups: Option<&BackupSchedule>, sender: &Sender) {
        let backups =
            OptionFuture::from(backups.map(|schedule| self.administration.backups.run(schedule)));
        let work = async {
            tokio::join!(
                backups,
                self.turn_clock.run(),
                self.tournaments.run(),
                self.webhooks.run(sender),
                self.accounts.clear_erased(),
                self.accounts.expire_salts_periodically(),
                self.moderation.finish_suspensions(),
                self.callers.token_use.flush_periodically(),
                self.saves.cleaner.run(),
                self.rankings.catch_up_periodically()
            )
        };
        self.stopping.run_until_cancelled(Box::pin(work)).await;
    }

    /// Ends the streams and the background work, which would otherwise keep the server from stopping.
    pub fn stop(&self) {
        self.stopping.cancel();
    }
}
