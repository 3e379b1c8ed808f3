//! Knowing who is calling.

use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};

use super::{Error, Player, Result};
use crate::store::accounts::AccountStore;
use crate::store::records::{Account, TokenHash};

const CACHED_TOKENS: usize = 8192;

/// A player whose token the database has just confirmed.
#[derive(Debug, Clone)]
pub(crate) struct Caller {
    pub player: Player,
    pub has_password: bool,
    pub(super) token: TokenHash,
}

/// Who held a token when it was last seen. Only a use case that confirms it takes one.
#[derive(Debug, Clone)]
pub(crate) struct UnconfirmedCaller(pub(super) Caller);

pub(crate) struct Callers {
    store: AccountStore,
    last_seen: Cache<TokenHash, Caller>,
}

impl Callers {
    pub(super) fn new(store: AccountStore) -> Self {
        Self { store, last_seen: Cache::new(CACHED_TOKENS) }
    }

    /// Who holds the token, according to the database.
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        self.look_up(hash(token)).await
    }

    /// Asks the database only about a token that has not been seen lately.
    pub async fn last_known_holder(&self, token: &str) -> Result<UnconfirmedCaller> {
        let token = hash(token);
        match self.last_seen.get(&token) {
            Some(caller) => Ok(UnconfirmedCaller(caller)),
            None => self.look_up(token).await.map(UnconfirmedCaller),
        }
    }

    /// The caller as the database has them now, if their token still holds.
    pub(super) async fn confirm(&self, caller: &Caller) -> Result<Caller> {
        self.look_up(caller.token).await
    }

    async fn look_up(&self, token: TokenHash) -> Result<Caller> {
        let Some(account) = self.store.account_with_token(&token).await? else {
            self.last_seen.remove(&token);
            return Err(Error::UnknownToken);
        };
        let caller = Caller::new(account, token);
        self.last_seen.insert(token, caller.clone());
        Ok(caller)
    }
}

impl Caller {
    pub(super) fn new(account: Account, token: TokenHash) -> Self {
        Self { player: account.player, has_password: account.password_hash.is_some(), token }
    }
}

impl UnconfirmedCaller {
    pub fn player(&self) -> &Player {
        &self.0.player
    }
}

/// Tokens are random and long, so a fast hash is enough.
pub(super) fn hash(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}
