//! Signing up, and answering the retry of a sign-up whose answer was lost.
//!
//! With an idempotency key, the token is the HMAC of that key under a random salt. The database holds
//! the salt and the token's hash, so neither it nor the key alone gives the token.

use std::time::Duration;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use tokio::time::sleep;

use super::{Accounts, Session, new_token};
use crate::service::ids::{new_id, new_secret};
use crate::service::name::Name;
use crate::service::pacing::with_timeout;
use crate::service::{Error, Result, callers, invite_code};
use crate::store::accounts::{NewPlayer, NewToken, Salt, SignedUp};
use crate::store::moderation::{Invite, InviteStatus};
use crate::store::records::TokenHolder;
use crate::time::Time;

/// The key may be a retry's only credential, so it must be hard to guess.
const SHORTEST_KEY: usize = 16;
const SECONDS_TO_RETRY: u32 = 60 * 60;
const BETWEEN_CLEARINGS: Duration = Duration::from_mins(1);

/// Who may sign up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub(crate) enum SignUps {
    #[default]
    Open,
    Invite,
    Closed,
}

#[derive(Default)]
pub(crate) struct SignUp {
    /// An invitation's own name takes its place.
    pub name: Option<String>,
    pub password: Option<String>,
    pub invite: Option<String>,
    pub is_program: bool,
    pub idempotency_key: Option<String>,
}

impl Accounts {
    /// Returns the session, and whether an earlier try had already made it.
    pub async fn sign_up(&self, policy: SignUps, mut request: SignUp) -> Result<(Session, bool)> {
        if request.idempotency_key.as_ref().is_some_and(|key| key.chars().count() < SHORTEST_KEY) {
            return Err(Error::GuessableKey(SHORTEST_KEY));
        }
        let code =
            request.invite.as_deref().map(invite_code::normalised).filter(|code| !code.is_empty());
        let invite = match (policy, code) {
            (SignUps::Closed, _) => return Err(Error::SignUpsClosed),
            (SignUps::Invite, None) => return Err(Error::InviteRequired),
            (SignUps::Open, None) => None,
            (_, Some(code)) => Some(
                self.invites
                    .invite_with_code(&code)
                    .await?
                    .ok_or(Error::InviteInvalid("does not exist, or is mistyped"))?,
            ),
        };
        request.name = invite.as_ref().and_then(|invite| invite.name.clone()).or(request.name);
        match self.add_player(&request, invite.as_ref()).await {
            Err(refusal @ (Error::NameTaken | Error::InviteInvalid(_))) => {
                Ok((self.first_try_of(&request).await?.ok_or(refusal)?, true))
            }
            added => Ok((added?, false)),
        }
    }

    async fn add_player(&self, request: &SignUp, invite: Option<&Invite>) -> Result<Session> {
        match invite.map(|invite| invite.status(self.clock.now())) {
            None | Some(InviteStatus::Open) => {}
            Some(InviteStatus::UsedUp) => return Err(Error::InviteInvalid("has been used")),
            Some(InviteStatus::Revoked) => return Err(Error::InviteInvalid("has been revoked")),
            Some(InviteStatus::Expired) => return Err(Error::InviteInvalid("has expired")),
        }
        let no_name = || {
            Error::invalid(
                "name",
                "`name` is missing. It is needed, unless an invitation gives one.",
            )
        };
        let name = Name::parse(request.name.as_deref().ok_or_else(no_name)?)?;
        let (salt, key): (Salt, _) = (rand::random(), request.idempotency_key.as_deref());
        let token = key.map_or_else(|| Ok(new_secret()), |key| derive_token(&salt, key))?;
        let (password_hash, now) =
            (self.passwords.hash(request.password.clone()).await?, self.clock.now());
        let new = NewPlayer {
            id: new_id(),
            name: name.into(),
            password_hash,
            token: NewToken { salt: key.map(|_| salt), ..new_token(&token, now) },
            invite: invite.map(|invite| invite.id),
            is_name_locked: invite.is_some_and(|invite| invite.name.is_some()),
            is_program: request.is_program,
            now,
        };
        match self.store.add_player(new).await? {
            SignedUp::As(player) => Ok(Session { player, token }),
            SignedUp::NameTaken => Err(Error::NameTaken),
            SignedUp::InviteClosed => Err(Error::InviteInvalid("has just been used or revoked")),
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
        let (Some(key), Some(name)) = (&request.idempotency_key, &request.name) else {
            return Ok(None);
        };
        let Some(named) = self.named(name).await? else { return Ok(None) };
        let Some(salt) = self.store.salt_of(named.player.key, self.oldest_to_retry()).await? else {
            return Ok(None);
        };
        let token = derive_token(&salt, key)?;
        let Some(TokenHolder { account, .. }) =
            self.store.holder_of(&callers::hash(&token)).await?
        else {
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
