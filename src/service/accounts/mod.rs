//! Signing up, logging in, tokens, and changing and erasing an account.

mod change;
mod erasure;
mod password;
mod sign_up;
mod tokens;

use std::sync::Arc;

use tokio::sync::Notify;

pub(crate) use self::change::ChangeRequest;
pub(crate) use self::sign_up::{SignUp, SignUps};
pub(super) use self::tokens::new_token;
use super::games::{Games, Modes};
use super::ids::new_secret;
use super::name::Name;
use super::saves::Cleaner;
use super::{Callers, Error, Player, Result};
use crate::store::Store;
use crate::store::accounts::AccountStore;
use crate::store::moderation::ModerationStore;
use crate::store::records::Account;
use crate::time::Clock;

pub(crate) struct Accounts {
    store: AccountStore,
    invites: ModerationStore,
    clock: Clock,
    passwords: password::Hasher,
    callers: Arc<Callers>,
    games: Arc<Games>,
    modes: Modes,
    cleaner: Arc<Cleaner>,
    /// Notified when there is an erased account to clear.
    erasures: Notify,
}

/// A player with a new token.
pub(crate) struct Session {
    pub player: Player,
    pub token: String,
}

/// The key for limiting log-ins, which is equal for every spelling of one account's name.
pub(crate) fn log_in_key(typed: &str) -> Result<String> {
    Ok(Name::parse(typed)?.skeletons().in_lower_case)
}

impl Accounts {
    pub(super) fn new(
        store: &Store,
        callers: Arc<Callers>,
        games: Arc<Games>,
        modes: Modes,
        cleaner: Arc<Cleaner>,
    ) -> Self {
        Self {
            store: store.accounts.clone(),
            invites: store.moderation.clone(),
            clock: store.clock.clone(),
            passwords: password::Hasher::new(),
            callers,
            games,
            modes,
            cleaner,
            erasures: Notify::new(),
        }
    }

    pub async fn log_in(&self, name: &str, password: &str) -> Result<Session> {
        // Case folding is the same in every language, so it alone cannot take IŞIK for ışık.
        let account = match self.named(name).await? {
            None => self.store.account_with_skeleton(&log_in_key(name)?).await?,
            exact => exact,
        };
        let account = account.ok_or(Error::WrongPassword)?;
        let hash = account.password_hash.clone().ok_or(Error::WrongPassword)?;
        if !self.passwords.verify(password, hash).await? {
            return Err(Error::WrongPassword);
        } else if account.moderation.is_suspended {
            return Err(Error::Suspended { reason: account.moderation.reason });
        }
        let session = Session { player: account.player.clone(), token: new_secret() };
        let is_stored =
            self.store.add_token(account, new_token(&session.token, self.clock.now())).await?;
        is_stored.then_some(session).ok_or(Error::WrongPassword)
    }

    /// The one player with this name, in any letter case, unless they are suspended.
    pub async fn find(&self, name: &str) -> Result<Option<Player>> {
        match self.named(name).await {
            Err(Error::Invalid { .. }) => Ok(None),
            found => Ok(found?
                .filter(|account| !account.moderation.is_suspended)
                .map(|account| account.player)),
        }
    }

    pub(super) async fn named(&self, name: &str) -> Result<Option<Account>> {
        Ok(self.store.account_named(&Name::parse(name)?.folded()).await?)
    }
}
