//! What a handler can ask for. Arguments are taken in order, so that is the order of the errors.

use std::net::IpAddr;

use actix_web::web;

use super::{Call, Declaration, DeclarationError};
use crate::http::context::Context;
use crate::http::headers::bearer_token;
use crate::http::problem::{Code, Problem};
use crate::service::{Caller, UnconfirmedCaller, UnconfirmedViewer, Viewer};

pub(crate) trait Argument: Sized + 'static {
    /// What is computed once at start-up for the endpoint's requests.
    type Prepared: Send + Sync + 'static;

    fn declare(endpoint: &mut Declaration<'_>) -> Result<Self::Prepared, DeclarationError>;

    async fn take(prepared: &Self::Prepared, call: &mut Call) -> Result<Self, Problem>;
}

/// The features, the limits and the metrics.
impl Argument for web::Data<Context> {
    type Prepared = ();

    fn declare(_: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        Ok(())
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(call.context.clone())
    }
}

/// A player's token, or a share token.
impl Argument for Viewer {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        endpoint.operation.needs_token = true;
        endpoint.errors([Code::UNAUTHORIZED]);
        Ok(())
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(call.context.service.callers.viewer(token(call)?).await?)
    }
}

impl Argument for UnconfirmedViewer {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        Viewer::declare(endpoint)
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(call.context.service.callers.last_known_viewer(token(call)?).await?)
    }
}

impl Argument for Caller {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        endpoint.errors([Code::READ_ONLY]);
        Viewer::declare(endpoint)
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(call.context.service.callers.authenticate(token(call)?).await?)
    }
}

impl Argument for UnconfirmedCaller {
    type Prepared = ();

    fn declare(endpoint: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        Caller::declare(endpoint)
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        Ok(call.context.service.callers.last_known_holder(token(call)?).await?)
    }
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

/// The client's address, once it has been charged for a sign-up, a log-in or a change of account.
pub(crate) struct ChargedAddress(pub IpAddr);

impl Argument for ChargedAddress {
    type Prepared = ();

    fn declare(_: &mut Declaration<'_>) -> Result<(), DeclarationError> {
        Ok(())
    }

    async fn take((): &(), call: &mut Call) -> Result<Self, Problem> {
        let limits = &call.context.limits;
        let address = limits.address_of(&call.request);
        limits.entries.spend(&address).map(|()| Self(address))
    }
}
