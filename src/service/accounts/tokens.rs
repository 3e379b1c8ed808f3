//! A player's own tokens: making one for a program, listing them and revoking one.

use uuid::Uuid;

use super::Accounts;
use crate::service::callers::hash;
use crate::service::ids::{new_id, new_secret};
use crate::service::page::Cursors;
use crate::service::text::{is_blank, one_line};
use crate::service::{Caller, Error, Page, Paging, Result};
use crate::store::accounts::NewToken;
use crate::store::records::{TokenRecord, TokenScope};
use crate::time::Time;

/// A full token, as signing up or logging in gives, which is its first use.
pub(in crate::service) fn new_token(secret: &str, now: Time) -> NewToken {
    let record = TokenRecord {
        id: new_id(),
        label: None,
        scope: TokenScope::Full,
        created_at: now,
        last_used_at: Some(now),
        may_reset_until: None,
    };
    NewToken { hash: hash(secret), record, salt: None }
}

impl Accounts {
    /// Returns the token, and its secret.
    pub async fn make_token(
        &self,
        caller: &Caller,
        label: Option<&str>,
        scope: TokenScope,
    ) -> Result<(TokenRecord, String)> {
        let label = label
            .map(|label| one_line("label", label))
            .transpose()?
            .filter(|label| !is_blank(label));
        let secret = new_secret();
        let mut token = new_token(&secret, self.clock.now());
        token.record = TokenRecord { label, scope, last_used_at: None, ..token.record };
        let record = token.record.clone();
        if self.store.add_token_by(caller.token, token).await? {
            Ok((record, secret))
        } else {
            Err(self.callers.refusal_of(caller).await)
        }
    }

    /// The caller's tokens, newest first.
    pub async fn tokens(&self, caller: &Caller, paging: &Paging) -> Result<Page<TokenRecord>> {
        // A list with older times is better than none, while writes fail.
        let _ = self.callers.token_use.flush().await;
        let cursors = Cursors::of(&("tokens", caller.player.id));
        let place = |token: &TokenRecord| (token.created_at.micros(), token.id);
        let last_seen: Option<(i64, Uuid)> = cursors.read(paging)?;
        let mut items = self.store.tokens_of(caller.player.key).await?;
        items.retain(|token| last_seen.is_none_or(|last| place(token) < last));
        let next = cursors.cut(&mut items, paging, place);
        Ok(Page { items, next })
    }

    pub async fn revoke_token(&self, caller: &Caller, id: Uuid) -> Result<()> {
        self.store
            .revoke_token(caller.player.key, id)
            .await?
            .then_some(())
            .ok_or(Error::NoSuchToken)
    }

    pub async fn log_out(&self, caller: &Caller) -> Result<()> {
        self.store
            .revoke_token(caller.player.key, caller.token_id)
            .await?
            .then_some(())
            .ok_or(Error::UnknownToken)
    }
}
