//! Changing one's own name or password, or becoming a program.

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
    pub is_program: Option<bool>,
}

impl Accounts {
    /// Whether the caller must give their current password to set another.
    pub fn needs_current_password(&self, caller: &Caller) -> bool {
        caller.has_password && caller.may_reset_until.is_none_or(|until| until <= self.clock.now())
    }

    pub async fn change(&self, caller: &Caller, request: ChangeRequest) -> Result<Caller> {
        let name = request.name.as_deref().map(Name::parse).transpose()?.map(Into::into);
        if request.is_program == Some(false) && caller.player.is_program {
            let complaint =
                "This account is marked as a program for good. Sign up again to play as a person.";
            return Err(Error::invalid("program", complaint));
        }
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
        let becomes_program = request.is_program == Some(true);
        let change = AccountChange {
            token: caller.token,
            name,
            password,
            becomes_program,
            now: self.clock.now(),
        };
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
