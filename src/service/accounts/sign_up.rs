//! Signing up, and answering the retry of a sign-up whose answer was lost.
//!
//! With an idempotency key, the token is the HMAC of that key under a random salt. The database holds
//! the salt and the token's hash, so neither it nor the key alone gives the token.

use std::time::Duration;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use tokio::time::sleep;

use super::{Accounts, Session};
use crate::service::ids::{new_id, new_secret};
use crate::service::name::Name;
use crate::service::pacing::with_timeout;
use crate::service::{Error, Result, callers};
use crate::store::accounts::{NewPlayer, Salt};
use crate::time::Time;

/// The key may be a retry's only credential, so it must be hard to guess.
const SHORTEST_KEY: usize = 16;
const SECONDS_TO_RETRY: u32 = 60 * 60;
const BETWEEN_CLEARINGS: Duration = Duration::from_mins(1);

#[derive(Default)]
pub(crate) struct SignUp {
    pub name: String,
    pub password: Option<String>,
    pub idempotency_key: Option<String>,
}

impl Accounts {
    /// Returns the session, and whether an earlier try had already made it.
    pub async fn sign_up(&self, request: SignUp) -> Result<(Session, bool)> {
        let (name, key) = (Name::parse(&request.name)?, request.idempotency_key.as_deref());
        if key.is_some_and(|key| key.chars().count() < SHORTEST_KEY) {
            return Err(Error::GuessableKey(SHORTEST_KEY));
        }
        let salt: Salt = rand::random();
        let token = key.map_or_else(|| Ok(new_secret()), |key| derive_token(&salt, key))?;
        let new = NewPlayer {
            id: new_id(),
            name: name.into(),
            password_hash: self.passwords.hash(request.password.clone()).await?,
            token: callers::hash(&token),
            salt: key.map(|_| salt),
            now: self.clock.now(),
        };
        match self.store.add_player(new).await? {
            Some(player) => Ok((Session { player, token }, false)),
            None => Ok((self.first_try_of(&request).await?.ok_or(Error::NameTaken)?, true)),
        }
    }

    /// Deletes the salts that are too old for a retry. It runs until it is dropped.
    pub(in crate::service) async fn expire_salts_periodically(&self) {
        loop {
            let forget = async { Ok(self.store.forget_salts(self.oldest_to_retry()).await?) };
            if let Err(error) = with_timeout(forget).await {
                tracing::warn!(cause = error.cause(), "forgetting old sign-ups must wait");
            }
            sleep(BETWEEN_CLEARINGS).await;
        }
    }

    /// The session that a sign-up with the same name and key was given.
    async fn first_try_of(&self, request: &SignUp) -> Result<Option<Session>> {
        let Some(key) = &request.idempotency_key else { return Ok(None) };
        let Some(named) = self.named(&request.name).await? else { return Ok(None) };
        let Some(salt) = self.store.salt_of(named.player.key, self.oldest_to_retry()).await? else {
            return Ok(None);
        };
        let token = derive_token(&salt, key)?;
        let Some(account) = self.store.account_with_token(&callers::hash(&token)).await? else {
            return Ok(None);
        };
        let has_same_password = match (&request.password, account.password_hash) {
            (Some(password), Some(hash)) => self.passwords.verify(password, hash).await?,
            (password, hash) => password.is_none() && hash.is_none(),
        };
        // A wrong password is answered as a wrong key is, so that neither can be guessed alone.
        Ok(has_same_password.then_some(Session { player: account.player, token }))
    }

    fn oldest_to_retry(&self) -> Time {
        self.clock.now().minus_seconds(SECONDS_TO_RETRY)
    }
}

fn derive_token(salt: &[u8], key: &str) -> Result<String> {
    let mac = Hmac::<Sha256>::new_from_slice(salt).map_err(Error::internal)?;
    Ok(hex::encode(mac.chain_update(key).finalize().into_bytes()))
}
