//! Authentication: from a token to a player or a viewer.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::ids::new_secret;
use super::token_use::{SECONDS_OF_PRECISION, TokenUse};
use super::{Budget, Error, Player, Result};
use crate::store::Store;
use crate::store::accounts::AccountStore;
use crate::store::cache_check::{CacheCheck, CacheChecker};
use crate::store::records::{Moderation, TokenHash, TokenHolder, TokenScope};
use crate::time::{Clock, Time};

/// A token, a player with the longest name, and the cache's overhead.
const BYTES_A_TOKEN: u64 = 400;
/// Tells a share token from a player's own, which is all hexadecimal.
const SHARE_PREFIX: &str = "share_";

/// A player whose token the database has just confirmed.
#[derive(Debug, Clone)]
pub(crate) struct Caller {
    pub player: Player,
    pub has_password: bool,
    pub moderation: Moderation,
    pub scope: TokenScope,
    pub token_id: Uuid,
    pub(super) token: TokenHash,
    pub(super) may_reset_until: Option<Time>,
    last_used_at: Option<Time>,
}

/// What a request needs of its token.
#[derive(Clone, Copy)]
pub(crate) struct Permission {
    pub scope: TokenScope,
    pub even_if_suspended: bool,
}

impl Permission {
    pub const READ: Self = Self { scope: TokenScope::Read, even_if_suspended: false };
    pub const PLAY: Self = Self { scope: TokenScope::Play, ..Self::READ };
    pub const FULL: Self = Self { scope: TokenScope::Full, ..Self::READ };

    pub const fn even_if_suspended(self) -> Self {
        Self { even_if_suspended: true, ..self }
    }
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
    clock: Clock,
    last_seen: Cache<TokenHash, Caller>,
    pub(super) token_use: TokenUse,
}

impl Callers {
    pub(super) fn new(store: &Store, budget: Budget) -> Self {
        let tokens =
            usize::try_from(budget.bytes_for_tokens() / BYTES_A_TOKEN).unwrap_or(usize::MAX);
        Self {
            store: store.accounts.clone(),
            cache_checker: store.cache_checker.clone(),
            clock: store.clock.clone(),
            last_seen: Cache::new(tokens),
            token_use: TokenUse::new(store.accounts.clone(), store.clock.clone()),
        }
    }

    /// The token's player, according to the database.
    pub async fn authenticate(&self, token: &str, permission: Permission) -> Result<Caller> {
        self.refuse_share(token).await?;
        self.look_up(hash(token)).await?.with(permission)
    }

    /// As [`Self::authenticate`], but it accepts a share token too.
    pub async fn viewer(&self, token: &str) -> Result<Viewer> {
        if !is_share_token(token) {
            return self.look_up(hash(token)).await?.with(Permission::READ).map(Viewer::from);
        }
        self.shared_with(token).await
    }

    /// As [`Self::authenticate`], from the cache if that would let the request in.
    pub async fn last_known_holder(
        &self,
        token: &str,
        permission: Permission,
    ) -> Result<UnconfirmedCaller> {
        self.refuse_share(token).await?;
        let token = hash(token);
        match self.last_seen.get(&token).and_then(|caller| caller.with(permission).ok()) {
            Some(caller) => Ok(UnconfirmedCaller(caller)),
            None => self.look_up(token).await?.with(permission).map(UnconfirmedCaller),
        }
    }

    /// As [`Self::last_known_holder`], but it accepts a share token too.
    pub async fn last_known_viewer(&self, token: &str) -> Result<UnconfirmedViewer> {
        if is_share_token(token) {
            return self.viewer(token).await.map(UnconfirmedViewer);
        }
        self.last_known_holder(token, Permission::READ).await.map(Into::into)
    }

    /// The id of whoever a request comes from, for rate limits and the log. It notes the token's use.
    pub async fn identify(&self, token: &str) -> Result<Uuid> {
        let anyone = Permission::READ.even_if_suspended();
        let (UnconfirmedCaller(caller), now) =
            (self.last_known_holder(token, anyone).await?, self.clock.now());
        let id = caller.player.id;
        if caller.last_used_at.is_none_or(|last| last.plus_seconds(SECONDS_OF_PRECISION) <= now) {
            self.token_use.note(caller.token);
            self.last_seen.insert(caller.token, Caller { last_used_at: Some(now), ..caller });
        }
        Ok(id)
    }

    /// The caller as the database has them now, unless their token is revoked or they are suspended.
    pub(super) async fn confirm(&self, caller: &Caller) -> Result<Caller> {
        self.look_up(caller.token).await?.with(Permission::READ)
    }

    /// Why a commit has just refused the caller's token.
    pub(super) async fn refusal_of(&self, caller: &Caller) -> Error {
        self.confirm(caller).await.err().unwrap_or(Error::Overtaken)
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
        self.look_up(token).await?.with(Permission::READ).map(drop)
    }

    async fn refuse_share(&self, token: &str) -> Result<()> {
        if is_share_token(token) {
            self.shared_with(token).await.and(Err(Error::ReadOnly))
        } else {
            Ok(())
        }
    }

    /// This and the next are boxed, so that they are compiled once and not into every endpoint.
    fn shared_with<'a>(&'a self, token: &'a str) -> BoxFuture<'a, Result<Viewer>> {
        async move {
            let (player, game) =
                self.store.share_with_token(token).await?.ok_or(Error::UnknownToken)?;
            Ok(Viewer { player, credential: Credential::Share { token: token.to_owned(), game } })
        }
        .boxed()
    }

    fn look_up(&self, token: TokenHash) -> BoxFuture<'_, Result<Caller>> {
        async move {
            let Some(holder) = self.store.holder_of(&token).await? else {
                self.last_seen.remove(&token);
                return Err(Error::UnknownToken);
            };
            let caller = Caller::new(holder, token);
            self.last_seen.insert(token, caller.clone());
            Ok(caller)
        }
        .boxed()
    }
}

impl Caller {
    fn new(TokenHolder { account, token: record }: TokenHolder, token: TokenHash) -> Self {
        Self {
            player: account.player,
            has_password: account.password_hash.is_some(),
            moderation: account.moderation,
            scope: record.scope,
            token_id: record.id,
            token,
            may_reset_until: record.may_reset_until,
            last_used_at: record.last_used_at,
        }
    }

    fn with(self, permission: Permission) -> Result<Self> {
        if self.moderation.is_suspended && !permission.even_if_suspended {
            Err(Error::Suspended { reason: self.moderation.reason })
        } else if self.scope < permission.scope {
            Err(Error::InsufficientScope { has: self.scope.into(), needs: permission.scope.into() })
        } else {
            Ok(self)
        }
    }

    /// Only a full token carries the role.
    pub fn is_admin(&self) -> bool {
        self.moderation.is_admin && self.scope == TokenScope::Full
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
