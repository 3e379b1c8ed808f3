//! Signing up, and knowing who is calling.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::name::Name;
use super::{Error, Player, Result, Service, new_id, new_secret};
use crate::store::{NewPlayer, TokenHash};

/// A new player.
#[derive(Deserialize, ToSchema)]
pub(crate) struct SignUp {
    /// 1 to 32 characters of any script, unique whatever their letter case.
    pub name: String,
    /// Needed only to log in from another device.
    #[schema(min_length = 8, max_length = 128, format = Password)]
    pub password: Option<String>,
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

impl Service {
    pub async fn sign_up(&self, form: SignUp) -> Result<Session> {
        let name = Name::parse(&form.name)?;
        let password_hash = match &form.password {
            Some(password) => Some(self.passwords.hash(password).await?),
            None => None,
        };
        let token = new_secret();
        let new = NewPlayer {
            id: new_id(),
            folded_name: name.folded(),
            name: name.into(),
            password_hash,
            token: hash(&token),
            now: self.clock.now(),
        };
        let player = self.store.add_player(new).await?.ok_or(Error::NameTaken)?;
        Ok(Session { player, token })
    }

    /// Who holds the token, according to the database.
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        self.look_up(hash(token)).await
    }

    /// Who held the token when it was last seen. Good only for [`Service::act`], which checks again.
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
}

/// Tokens are random and long, so a fast hash is enough.
fn hash(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}
