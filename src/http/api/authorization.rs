//! The arguments that stand for a token. A handler has no other way to its caller, and each names what
//! the token must allow, so a route cannot forget its scope.

use actix_web::http::Method;

use super::{Argument, Call, Declaration, DeclarationError};
use crate::http::headers::bearer_token;
use crate::http::problem::{Code, Problem};
use crate::service::moderation::Moderator;
use crate::service::{
    Caller, Error, Permission, TokenScope, UnconfirmedCaller, UnconfirmedViewer, Viewer,
};

macro_rules! callers {
    ($($(#[$about:meta])* $name:ident($caller:ty) needs $permission:expr, by $method:ident;)+) => {$(
        $(#[$about])*
        pub(crate) struct $name(pub $caller);

        impl Argument for $name {
            type Prepared = ();

            fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
                endpoint.errors([Code::READ_ONLY]);
                require(endpoint, $permission)
            }

            async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
                Ok(Self(call.context.service.callers.$method(token(call)?, $permission).await?))
            }
        }
    )+};
}

callers! {
    MayRead(Caller) needs Permission::READ, by authenticate;
    /// As [`MayRead`], but from the cache, for a use case that checks the token with its own read.
    MayPoll(UnconfirmedCaller) needs Permission::READ, by last_known_holder;
    MayPlay(Caller) needs Permission::PLAY, by authenticate;
    /// As [`MayPlay`], but from the cache, for a use case whose commit checks the token.
    MayAct(UnconfirmedCaller) needs Permission::PLAY, by last_known_holder;
    /// For changing the account or its tokens.
    MayManage(Caller) needs Permission::FULL, by authenticate;
    /// Even a suspended player may take their data away.
    MayExport(Caller) needs Permission::READ.even_if_suspended(), by authenticate;
    /// Even a suspended player may log out, or erase their account.
    MayLeave(Caller) needs Permission::FULL.even_if_suspended(), by authenticate;
}

/// A player's token of any scope, or a share token.
impl Argument for Viewer {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        require(endpoint, Permission::READ)
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(call.context.service.callers.viewer(token(call)?).await?)
    }
}

impl Argument for UnconfirmedViewer {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        require(endpoint, Permission::READ)
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(call.context.service.callers.last_known_viewer(token(call)?).await?)
    }
}

/// An admin's full token.
impl Argument for Moderator {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        endpoint.operation.token_needs = Some("admin");
        endpoint.errors([Code::UNAUTHORIZED, Code::FORBIDDEN, Code::SUSPENDED]);
        Ok(())
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        match call.context.service.callers.authenticate(token(call)?, Permission::READ).await {
            Err(Error::ReadOnly) => Err(Error::NotAdmin.into()),
            caller => Ok(Self::of(&caller?)?),
        }
    }
}

fn require(endpoint: &mut Declaration<'_>, permission: Permission) -> Result<(), DeclarationError> {
    let allows_any_scope = permission.scope == TokenScope::Read;
    if allows_any_scope && endpoint.operation.method != Method::GET {
        return Err("a token that may only read must not be let in".to_owned());
    }
    endpoint.operation.token_needs = Some(permission.scope.into());
    endpoint.errors([Code::UNAUTHORIZED]);
    endpoint.errors((!allows_any_scope).then_some(Code::INSUFFICIENT_SCOPE));
    endpoint.errors((!permission.even_if_suspended).then_some(Code::SUSPENDED));
    Ok(())
}

fn token(call: &Call) -> Result<&str, Problem> {
    let detail =
        "Send the header `Authorization: Bearer TOKEN`. POST /v1/players gives you a token.";
    let token =
        bearer_token(&call.request).ok_or_else(|| Problem::new(Code::UNAUTHORIZED, detail))?;
    let mistake = match token.split_whitespace().next().unwrap_or_default() {
        word if word.eq_ignore_ascii_case("bearer") => {
            "The header says `Bearer` twice. Where you are asked for the token, paste it alone."
        }
        word if word.starts_with(['"', '\'']) || word.ends_with(['"', '\'', ',']) => {
            "The token has quotes or a comma around it. Send only what is between the quotes."
        }
        _ => return Ok(token),
    };
    Err(Problem::new(Code::UNAUTHORIZED, mistake))
}
