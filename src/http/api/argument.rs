//! What a handler can ask for. Arguments are taken in order, so that is the order of the errors.

use std::net::IpAddr;

use actix_web::web;

use super::{Call, Declaration, DeclarationError};
use crate::http::context::Context;
use crate::http::problem::Problem;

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
