//! From a function to an endpoint.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::{Method, StatusCode};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use serde::de::IgnoredAny;

use super::tags::{IF_MATCH, IfMatch};
use super::{Argument, Call, Declaration, DeclarationError, Reply};
use crate::http::problem::{Code, Problem};
use crate::schema::input::{LARGEST_BODY, Reader};

pub(super) type Serve =
    Arc<dyn Fn(Call) -> LocalBoxFuture<'static, Result<HttpResponse, Problem>> + Send + Sync>;

/// An async function of [`Argument`]s that gives a [`Reply`].
pub(crate) trait Handler<Arguments>: Copy {
    fn declare(self, endpoint: &mut Declaration<'_>) -> Result<Serve, DeclarationError>;
}

/// The checks that follow from a handler's whole signature.
#[derive(Clone, Copy)]
struct Contract {
    status: StatusCode,
    refuses_query: bool,
    /// Whether fields in the body are refused, so that a write never ignores what the client sent.
    refuses_fields: bool,
    /// Whether `If-Match` is refused, so that a write never ignores its precondition.
    refuses_tags: bool,
}

impl Contract {
    fn of(endpoint: &mut Declaration<'_>) -> Result<Self, DeclarationError> {
        let operation = &endpoint.operation;
        let segments = operation.path.split('/');
        let in_path: Vec<&str> =
            segments.filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')).collect();
        let taken = endpoint.parameters_in("path");
        if in_path != taken {
            return Err(format!("its path has {in_path:?}, but its handler takes {taken:?}"));
        }
        let contract = Self {
            status: operation.status,
            refuses_query: endpoint.parameters_in("query").is_empty(),
            refuses_fields: operation.method != Method::GET && operation.request_body.is_none(),
            refuses_tags: operation.method != Method::GET
                && !endpoint.parameters_in("header").contains(&IF_MATCH),
        };
        if contract.refuses_tags {
            endpoint.errors([Code::PRECONDITION_FAILED]);
        }
        if contract.refuses_fields {
            endpoint.reads_body();
        }
        Ok(contract)
    }

    fn check_query(self, call: &Call) -> Result<(), Problem> {
        let query = call.request.query_string();
        if self.refuses_query && !query.is_empty() {
            Reader::<IgnoredAny>::OF_NOTHING.read_query(query)?;
        }
        Ok(())
    }

    fn check_tags(self, call: &Call) -> Result<(), Problem> {
        if self.refuses_tags && IfMatch::of(&call.request).is_conditional() {
            let detail = format!(
                "This route has no ETag for {IF_MATCH} to match, so leave that header out."
            );
            return Err(Problem::new(Code::PRECONDITION_FAILED, detail));
        }
        Ok(())
    }

    async fn check_body(self, call: &mut Call) -> Result<(), Problem> {
        if self.refuses_fields {
            Reader::<IgnoredAny>::OF_NOTHING.read_body(&call.body(LARGEST_BODY).await?)?;
        }
        Ok(())
    }
}

/// Rust cannot be generic over the number of a function's arguments.
macro_rules! handler_of {
    ($($argument:ident $prepared:tt),+) => {
        impl<Function, Answer, R, $($argument: Argument),+> Handler<($($argument,)+)> for Function
        where
            Function: Fn($($argument),+) -> Answer + Copy + Send + Sync + 'static,
            Answer: Future<Output = Result<R, Problem>>,
            R: Reply,
        {
            fn declare(self, endpoint: &mut Declaration<'_>) -> Result<Serve, DeclarationError> {
                let prepared = Arc::new(($($argument::declare(endpoint)?,)+));
                R::declare(endpoint);
                let contract = Contract::of(endpoint)?;
                Ok(Arc::new(move |mut call: Call| {
                    let prepared = Arc::clone(&prepared);
                    async move {
                        contract.check_query(&call)?;
                        let arguments = ($($argument::take(&prepared.$prepared, &mut call).await?,)+);
                        contract.check_body(&mut call).await?;
                        contract.check_tags(&call)?;
                        let reply = self($(arguments.$prepared),+).await?;
                        reply.respond(&call.request, HttpResponse::build(contract.status))
                    }
                    .boxed_local()
                }))
            }
        }
    };
}

handler_of!(A 0);
handler_of!(A 0, B 1);
handler_of!(A 0, B 1, C 2);
handler_of!(A 0, B 1, C 2, D 3);
handler_of!(A 0, B 1, C 2, D 3, E 4);
handler_of!(A 0, B 1, C 2, D 3, E 4, F 5);
handler_of!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
