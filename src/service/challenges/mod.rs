//! Challenges and the daily game: the same games, on the same secret dice, for everyone.

mod board;
mod change;
mod create;
mod lookup;
mod play;
mod results;
mod terms;

use std::sync::Arc;

use jiff::civil::Date;
use uuid::Uuid;

pub(crate) use self::board::{BoardPart, Challenge, ChallengeBoard, OwnChallenge};
pub(crate) use self::change::{ChangeRequest, Entry};
pub(crate) use self::create::ChallengeRequest;
pub(crate) use self::play::PlayRequest;
pub(crate) use self::results::ResultRow;
use super::Callers;
use super::games::Games;
use super::rankings::Rankings;
use crate::store::Store;
use crate::store::accounts::AccountStore;
use crate::store::challenges::ChallengeStore;
use crate::time::Clock;

pub(crate) struct Challenges {
    store: ChallengeStore,
    accounts: AccountStore,
    clock: Clock,
    callers: Arc<Callers>,
    games: Arc<Games>,
    rankings: Arc<Rankings>,
}

/// How a player names a challenge.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Which {
    Id(Uuid),
    /// Today's, unless a day is given.
    Daily(Option<Date>),
}

impl Challenges {
    pub(super) fn new(
        store: &Store,
        callers: Arc<Callers>,
        games: Arc<Games>,
        rankings: Arc<Rankings>,
    ) -> Self {
        let Store { challenges: store, accounts, clock, .. } = store.clone();
        Self { store, accounts, clock, callers, games, rankings }
    }
}
