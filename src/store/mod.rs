//! All the SQL, in a folder for each feature. It knows a mode only as a name, and a game's state as
//! an opaque payload.
//!
//! One set of queries serves SQLite and PostgreSQL, by keeping to what they share: `$1` parameters,
//! integers, text and bytes.

pub(crate) mod accounts;
pub(crate) mod administration;
pub(crate) mod cache_check;
pub(crate) mod challenges;
mod database;
pub(crate) mod games;
pub(crate) mod invitations;
pub(crate) mod legacy;
pub(crate) mod lobby;
pub(crate) mod moderation;
pub(crate) mod rankings;
pub(crate) mod records;
mod token_check;
pub(crate) mod tournaments;
pub(crate) mod webhooks;

use std::sync::Arc;

use self::accounts::AccountStore;
use self::administration::AdministrationStore;
use self::cache_check::CacheChecker;
use self::challenges::ChallengeStore;
use self::database::Database;
pub(crate) use self::database::{
    Error, Location, OpenError, Opening, Subscription, Topic, WriteCounts,
};
use self::games::{GameStore, ListChecker};
use self::invitations::InvitationStore;
use self::legacy::LegacyStore;
use self::lobby::LobbyStore;
use self::moderation::ModerationStore;
use self::rankings::{BoardChecker, RankingStore};
use self::tournaments::TournamentStore;
use self::webhooks::WebhookStore;
use crate::time::Clock;

/// One database, as each feature reaches it.
#[derive(Clone)]
pub(crate) struct Store {
    pub accounts: AccountStore,
    pub games: GameStore,
    pub cache_checker: CacheChecker,
    pub list_checker: ListChecker,
    pub invitations: InvitationStore,
    pub legacy: LegacyStore,
    pub lobby: LobbyStore,
    pub moderation: ModerationStore,
    pub rankings: RankingStore,
    pub board_checker: BoardChecker,
    pub challenges: ChallengeStore,
    pub tournaments: TournamentStore,
    pub webhooks: WebhookStore,
    pub administration: AdministrationStore,
    /// The database's own, which all its servers share.
    pub clock: Clock,
}

impl Store {
    /// Opens the database at `location`, migrating it as needed.
    pub async fn open(location: &Location, opening: Opening) -> Result<Self, OpenError> {
        let database = Arc::new(Database::open(location, opening, games::write_turns).await?);
        Ok(Self {
            accounts: AccountStore(Arc::clone(&database)),
            games: GameStore(Arc::clone(&database)),
            cache_checker: CacheChecker::spawn(Arc::clone(&database)),
            list_checker: ListChecker::spawn(Arc::clone(&database)),
            invitations: InvitationStore(Arc::clone(&database)),
            legacy: LegacyStore(Arc::clone(&database)),
            lobby: LobbyStore(Arc::clone(&database)),
            moderation: ModerationStore(Arc::clone(&database)),
            rankings: RankingStore(Arc::clone(&database), Arc::default()),
            board_checker: BoardChecker::spawn(Arc::clone(&database)),
            challenges: ChallengeStore(Arc::clone(&database)),
            tournaments: TournamentStore(Arc::clone(&database)),
            webhooks: WebhookStore(Arc::clone(&database)),
            clock: database.clock(),
            administration: AdministrationStore(database),
        })
    }
}

#[cfg(test)]
impl Store {
    /// On a new SQLite file, which lasts as long as the folder.
    async fn scratch() -> (Self, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("test.db").to_str().unwrap().into();
        (Self::open(&location, Opening::default()).await.unwrap(), folder)
    }
}
