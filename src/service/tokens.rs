//! Knowing who is calling: logging in and out.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::name::Name;
use super::{Error, Player, Result, Service, new_secret};
use crate::store::{Account, TokenHash};

/// A name and its password.
#[derive(Deserialize, ToSchema)]
pub(crate) struct LogIn {
    /// In any letter case.
    pub name: String,
    #[schema(format = Password)]
    pub password: String,
}

/// A player with a new token.
#[derive(Serialize, ToSchema)]
pub(crate) struct Session {
    #[serde(flatten)]
    pub player: Player,
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only this once.
    pub token: String,
}

/// A player who has shown a token.
#[derive(Debug, Clone)]
pub(crate) struct Caller {
    pub player: Player,
    pub(super) token: TokenHash,
}

impl LogIn {
    /// The same for every spelling of one player's name.
    pub fn folded_name(&self) -> Result<String> {
        Ok(Name::parse(&self.name)?.folded())
    }
}

impl Service {
    pub async fn log_in(&self, form: &LogIn) -> Result<Session> {
        let account =
            self.store.account_named(&form.folded_name()?).await?.ok_or(Error::WrongPassword)?;
        let hash = account.password_hash.clone().ok_or(Error::WrongPassword)?;
        if !self.passwords.verify(&form.password, hash).await? {
            return Err(Error::WrongPassword);
        }
        self.start_session(account).await?.ok_or(Error::WrongPassword)
    }

    pub async fn log_out(&self, caller: &Caller) -> Result<()> {
        Ok(self.store.revoke_token(caller.token).await?)
    }

    /// Who holds the token, according to the database.
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        self.look_up(hash(token)).await
    }

    /// Who held the token when it was last seen. It grants nothing: [`Service::act`] checks again.
    pub async fn recognize(&self, token: &str) -> Result<Caller> {
        let token = hash(token);
        match self.callers.get(&token) {
            Some(caller) => Ok(caller),
            None => self.look_up(token).await,
        }
    }

    pub(super) async fn look_up(&self, token: TokenHash) -> Result<Caller> {
        let Some(player) = self.store.player_with_token(&token).await? else {
            self.callers.remove(&token);
            return Err(Error::UnknownToken);
        };
        let caller = Caller { player, token };
        self.callers.insert(token, caller.clone());
        Ok(caller)
    }

    /// `None` if the account has changed since it was read.
    pub(super) async fn start_session(&self, account: Account) -> Result<Option<Session>> {
        let token = new_secret();
        let is_stored = self.store.add_token(&account, hash(&token), self.clock.now()).await?;
        Ok(is_stored.then_some(Session { player: account.player, token }))
    }
}

/// Tokens are random and long, so a fast hash is enough.
pub(super) fn hash(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}
