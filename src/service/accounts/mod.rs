//! Signing up, logging in, and changing and erasing an account.

mod erasure;
mod password;
mod sign_up;

use std::sync::Arc;

use tokio::sync::Notify;

pub(crate) use self::sign_up::SignUp;
use super::games::{Games, Modes};
use super::ids::new_secret;
use super::name::Name;
use super::saves::Cleaner;
use super::{Caller, Error, Player, Result, callers};
use crate::store::accounts::{AccountChange, AccountStore, Changed};
use crate::store::records::Account;
use crate::time::Clock;

pub(crate) struct Accounts {
    store: AccountStore,
    clock: Clock,
    passwords: password::Hasher,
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
        store: AccountStore,
        clock: Clock,
        games: Arc<Games>,
        modes: Modes,
        cleaner: Arc<Cleaner>,
    ) -> Self {
        Self {
            store,
            clock,
            passwords: password::Hasher::new(),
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
        }
        self.start_session(account).await?.ok_or(Error::WrongPassword)
    }

    pub async fn log_out(&self, caller: &Caller) -> Result<()> {
        self.store.revoke_token(caller.token).await?.then_some(()).ok_or(Error::UnknownToken)
    }

    /// What is `None` stays as it is.
    pub async fn change(
        &self,
        caller: &Caller,
        name: Option<&str>,
        password: Option<String>,
    ) -> Result<Caller> {
        let change = AccountChange {
            token: caller.token,
            name: name.map(Name::parse).transpose()?.map(Into::into),
            password_hash: self.passwords.hash(password).await?,
        };
        match self.store.change_account(change).await? {
            Changed::To(account) => Ok(Caller::new(account, caller.token)),
            Changed::NameTaken => Err(Error::NameTaken),
            Changed::TokenRevoked => Err(Error::UnknownToken),
        }
    }

    /// The one player with this name, in any letter case.
    pub async fn find(&self, name: &str) -> Result<Option<Player>> {
        match self.named(name).await {
            Err(Error::Invalid { .. }) => Ok(None),
            found => Ok(found?.map(|account| account.player)),
        }
    }

    pub(super) async fn named(&self, name: &str) -> Result<Option<Account>> {
        Ok(self.store.account_named(&Name::parse(name)?.folded()).await?)
    }

    /// `None` if the account has changed since it was read.
    pub(super) async fn start_session(&self, account: Account) -> Result<Option<Session>> {
        let token = new_secret();
        let is_stored =
            self.store.add_token(&account, callers::hash(&token), self.clock.now()).await?;
        Ok(is_stored.then_some(Session { player: account.player, token }))
    }
}
