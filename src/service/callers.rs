//! Authentication: from a token to a player or a viewer.

use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::ids::new_secret;
use super::{Budget, Error, Player, Result};
use crate::store::Store;
use crate::store::accounts::AccountStore;
use crate::store::cache_check::{CacheCheck, CacheChecker};
use crate::store::records::{Account, TokenHash};

/// A token, a player with the longest name, and the cache's overhead.
const BYTES_A_TOKEN: u64 = 320;
/// Tells a share token from a player's own, which is all hexadecimal.
const SHARE_PREFIX: &str = "share_";

/// A player whose token the database has just confirmed.
#[derive(Debug, Clone)]
pub(crate) struct Caller {
    pub player: Player,
    pub has_password: bool,
    pub(super) token: TokenHash,
}

/// A caller whose token came from the cache. A use case that takes one must check the token again.
#[derive(Debug, Clone)]
pub(crate) struct UnconfirmedCaller(pub(super) Caller);

/// Whoever reads a game from a player's seat: that player, or someone with their share token.
#[derive(Debug, Clone)]
pub(crate) struct Viewer {
    pub(super) player: Player,
    credential: Credential,
}

/// A viewer whose token came from the cache and has not been checked again.
#[derive(Debug, Clone)]
pub(crate) struct UnconfirmedViewer(pub(super) Viewer);

#[derive(Debug, Clone)]
enum Credential {
    Own(TokenHash),
    Share { token: String, game: Uuid },
}

pub(crate) struct Callers {
    store: AccountStore,
    cache_checker: CacheChecker,
    last_seen: Cache<TokenHash, Caller>,
}

impl Callers {
    pub(super) fn new(store: &Store, budget: Budget) -> Self {
        let tokens =
            usize::try_from(budget.bytes_for_tokens() / BYTES_A_TOKEN).unwrap_or(usize::MAX);
        Self {
            store: store.accounts.clone(),
            cache_checker: store.cache_checker.clone(),
            last_seen: Cache::new(tokens),
        }
    }

    /// The token's player, according to the database.
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        self.refuse_share(token).await?;
        self.look_up(hash(token)).await
    }

    /// As [`Self::authenticate`], but it accepts a share token too.
    pub async fn viewer(&self, token: &str) -> Result<Viewer> {
        if !is_share_token(token) {
            return self.look_up(hash(token)).await.map(Viewer::from);
        }
        let (player, game) =
            self.store.share_with_token(token).await?.ok_or(Error::UnknownToken)?;
        Ok(Viewer { player, credential: Credential::Share { token: token.to_owned(), game } })
    }

    /// The token's player, from the cache if it is there.
    pub async fn last_known_holder(&self, token: &str) -> Result<UnconfirmedCaller> {
        self.refuse_share(token).await?;
        let token = hash(token);
        match self.last_seen.get(&token) {
            Some(caller) => Ok(UnconfirmedCaller(caller)),
            None => self.look_up(token).await.map(UnconfirmedCaller),
        }
    }

    /// As [`Self::last_known_holder`], but it accepts a share token too.
    pub async fn last_known_viewer(&self, token: &str) -> Result<UnconfirmedViewer> {
        if is_share_token(token) {
            return self.viewer(token).await.map(UnconfirmedViewer);
        }
        self.last_known_holder(token).await.map(Into::into)
    }

    /// The caller as the database has them now, if their token is still valid.
    pub(super) async fn confirm(&self, caller: &Caller) -> Result<Caller> {
        self.look_up(caller.token).await
    }

    pub(super) async fn confirm_viewer(&self, viewer: &Viewer) -> Result<()> {
        match &viewer.credential {
            Credential::Own(token) => self.confirm_token(*token).await,
            Credential::Share { token, .. } => self.viewer(token).await.map(drop),
        }
    }

    /// Cheaper than `confirm`, where the player's name does not matter.
    pub(super) async fn confirm_token(&self, token: TokenHash) -> Result<()> {
        if self
            .cache_checker
            .passes(CacheCheck { token: Some(token), ..CacheCheck::default() })
            .await?
        {
            return Ok(());
        }
        self.last_seen.remove(&token);
        Err(Error::UnknownToken)
    }

    async fn refuse_share(&self, token: &str) -> Result<()> {
        if is_share_token(token) {
            self.viewer(token).await.and(Err(Error::ReadOnly))
        } else {
            Ok(())
        }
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

impl Viewer {
    pub(super) fn own_token(&self) -> Option<TokenHash> {
        match self.credential {
            Credential::Own(token) => Some(token),
            Credential::Share { .. } => None,
        }
    }

    /// Whether the token gives access to this game, provided that its player has a seat in it.
    pub(super) fn may_read(&self, game: Uuid) -> bool {
        self.shared_game().is_none_or(|shared| shared == game)
    }

    /// The one game that a share token opens.
    pub(super) fn shared_game(&self) -> Option<Uuid> {
        match self.credential {
            Credential::Own(_) => None,
            Credential::Share { game, .. } => Some(game),
        }
    }
}

impl From<Caller> for Viewer {
    fn from(Caller { player, token, .. }: Caller) -> Self {
        Self { player, credential: Credential::Own(token) }
    }
}

impl From<Caller> for UnconfirmedViewer {
    fn from(caller: Caller) -> Self {
        Self(caller.into())
    }
}

impl From<Viewer> for UnconfirmedViewer {
    fn from(viewer: Viewer) -> Self {
        Self(viewer)
    }
}

impl From<UnconfirmedCaller> for UnconfirmedViewer {
    fn from(UnconfirmedCaller(caller): UnconfirmedCaller) -> Self {
        caller.into()
    }
}

pub(super) fn new_share_token() -> String {
    format!("{SHARE_PREFIX}{}", new_secret())
}

fn is_share_token(token: &str) -> bool {
    token.starts_with(SHARE_PREFIX)
}

/// Tokens are random and long, so a fast hash is enough.
pub(super) fn hash(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}
