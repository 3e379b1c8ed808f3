//! Changing one's own name or password.

use super::Accounts;
use crate::service::name::Name;
use crate::service::{Caller, Error, Result};
use crate::store::accounts::{AccountChange, Changed, PasswordChange};

/// What is `None` stays as it is.
#[derive(Default)]
pub(crate) struct ChangeRequest {
    pub name: Option<String>,
    pub password: Option<String>,
    pub current_password: Option<String>,
}

impl Accounts {
    /// Whether the caller must give their current password to set another.
    pub fn needs_current_password(&self, caller: &Caller) -> bool {
        caller.has_password && caller.may_reset_until.is_none_or(|until| until <= self.clock.now())
    }

    pub async fn change(&self, caller: &Caller, request: ChangeRequest) -> Result<Caller> {
        let name = request.name.as_deref().map(Name::parse).transpose()?.map(Into::into);
        let mut from = None;
        if request.password.is_some() {
            let holder = self.store.holder_of(&caller.token).await?.ok_or(Error::UnknownToken)?;
            from = holder.account.password_hash;
            if holder.token.may_reset_until.is_none_or(|until| until <= self.clock.now()) {
                self.require_password(from.clone(), request.current_password.as_deref()).await?;
            }
        }
        let password =
            self.passwords.hash(request.password).await?.map(|to| PasswordChange { from, to });
        let change = AccountChange { token: caller.token, name, password, now: self.clock.now() };
        match self.store.change_account(change).await? {
            Changed::Done => self.callers.confirm(caller).await,
            Changed::NameTaken => Err(Error::NameTaken),
            Changed::NameLocked => Err(Error::NameLocked),
            Changed::PasswordOutdated => Err(Error::PasswordRequired),
            Changed::TokenRefused => Err(self.callers.refusal_of(caller).await),
        }
    }

    /// Fails unless the account has no password, or `given` is that one.
    pub(super) async fn require_password(
        &self,
        hash: Option<String>,
        given: Option<&str>,
    ) -> Result<()> {
        let Some(hash) = hash else { return Ok(()) };
        let given = given.filter(|given| !given.is_empty()).ok_or(Error::PasswordRequired)?;
        self.passwords.verify(given, hash).await?.then_some(()).ok_or(Error::WrongCurrentPassword)
    }
}
