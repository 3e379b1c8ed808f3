//! Making, entering, changing and erasing an account.

mod name;
mod password;

use std::sync::Arc;

use uuid::Uuid;

use self::name::Name;
use super::games::{Games, Modes};
use super::ids::{new_id, new_secret};
use super::{Caller, Callers, Error, Player, Result, callers};
use crate::store::accounts::{Account, AccountChange, AccountStore, NewPlayer};
use crate::time::Clock;

pub(crate) struct Accounts {
    store: AccountStore,
    clock: Clock,
    passwords: password::Hasher,
    callers: Arc<Callers>,
    games: Arc<Games>,
    modes: Modes,
}

/// A player with a new token.
pub(crate) struct Session {
    pub player: Player,
    pub token: String,
}

/// The same for every spelling of one player's name.
pub(crate) fn folded_name(typed: &str) -> Result<String> {
    Ok(Name::parse(typed)?.folded())
}

impl Accounts {
    pub(super) fn new(
        store: AccountStore,
        clock: Clock,
        callers: Arc<Callers>,
        games: Arc<Games>,
        modes: Modes,
    ) -> Self {
        Self { store, clock, passwords: password::Hasher::new(), callers, games, modes }
    }

    pub async fn sign_up(&self, name: &str, password: Option<String>) -> Result<Session> {
        let (name, token) = (Name::parse(name)?.into(), new_secret());
        let password_hash = self.passwords.hash(password).await?;
        let new = NewPlayer {
            id: new_id(),
            name,
            password_hash,
            token: callers::hash(&token),
            now: self.clock.now(),
        };
        let player = self.store.add_player(new).await?.ok_or(Error::NameTaken)?;
        Ok(Session { player, token })
    }

    pub async fn log_in(&self, name: &str, password: &str) -> Result<Session> {
        let account = self.named(name).await?.ok_or(Error::WrongPassword)?;
        let hash = account.password_hash.clone().ok_or(Error::WrongPassword)?;
        if !self.passwords.verify(password, hash).await? {
            return Err(Error::WrongPassword);
        }
        self.start_session(account).await?.ok_or(Error::WrongPassword)
    }

    pub async fn log_out(&self, caller: &Caller) -> Result<()> {
        Ok(self.store.revoke_token(caller.token).await?)
    }

    /// What is `None` stays as it is.
    pub async fn change(
        &self,
        caller: &Caller,
        name: Option<&str>,
        password: Option<String>,
    ) -> Result<Player> {
        let change = AccountChange {
            player: caller.player.key,
            name: name.map(Name::parse).transpose()?.map(Into::into),
            password_hash: self.passwords.hash(password).await?,
            token: caller.token,
        };
        let is_changed = self.store.change_account(change).await?;
        let player = self.callers.confirm(caller).await?.player;
        if is_changed { Ok(player) } else { Err(Error::NameTaken) }
    }

    /// Quits the player's shared games, then erases the account, its solo games and its standings.
    pub async fn erase(&self, player: &Player) -> Result<()> {
        for game in self.games.unfinished_shared(player).await? {
            self.modes.named(&game.mode)?.leave(&self.games, game.id, player).await?;
        }
        Ok(self.store.remove_player(player.key).await?)
    }

    pub(super) async fn player(&self, id: Uuid) -> Result<Option<Player>> {
        Ok(self.store.player(id).await?)
    }

    pub(super) async fn named(&self, name: &str) -> Result<Option<Account>> {
        Ok(self.store.account_named(&folded_name(name)?).await?)
    }

    /// `None` if the account has changed since it was read.
    pub(super) async fn start_session(&self, account: Account) -> Result<Option<Session>> {
        let token = new_secret();
        let is_stored =
            self.store.add_token(&account, callers::hash(&token), self.clock.now()).await?;
        Ok(is_stored.then_some(Session { player: account.player, token }))
    }
}
