//! The finished API, and the routing of requests to it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use actix_web::http::Method;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, Resource, ResponseError, web};
use futures_util::FutureExt;

use super::Call;
use super::handler::Serve;
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};

/// A database that has stopped responding gives no error. This is longer than a slow body may take.
const LONGEST_ANSWER: Duration = Duration::from_secs(12);

pub(crate) struct Api {
    /// actix's own router would try a regular expression for each path in turn.
    pub(super) paths: matchit::Router<Endpoints>,
    pub(super) document: String,
    pub(super) modes: Vec<&'static str>,
}

/// Those of one path.
pub(super) struct Endpoints {
    /// Such as `/v1/vecindad/games/{id}`.
    pub pattern: String,
    pub by_method: Vec<(Method, Serve)>,
}

impl Api {
    /// The OpenAPI document, as it is served and committed.
    pub fn document(&self) -> &str {
        &self.document
    }

    /// It takes every request that no page or file does.
    pub(in crate::http) fn mount(self: &Arc<Self>, config: &mut web::ServiceConfig) {
        config.app_data(web::Data::from(Arc::clone(self))).default_service(web::to(dispatch));
    }

    /// That of the request's path, whether or not the request got as far as its endpoint.
    pub(in crate::http) fn pattern_of(&self, request: &HttpRequest) -> Option<String> {
        Some(self.paths.at(request.match_info().as_str()).ok()?.value.pattern.clone())
    }

    fn not_found(&self) -> Problem {
        let detail = format!(
            "No route has this path. Games are under /v1/MODE/games, where MODE is one of: {}. \
             /docs lists every route.",
            self.modes.join(", ")
        );
        Problem::new(Code::NOT_FOUND, detail)
    }
}

impl Endpoints {
    fn of(&self, method: &Method) -> Option<&Serve> {
        let method = if method == Method::HEAD { &Method::GET } else { method };
        self.by_method.iter().find(|(own, _)| own == method).map(|(_, serve)| serve)
    }

    fn methods(&self) -> Vec<Method> {
        let with_head = |(method, _): &(Method, Serve)| {
            [Some(method.clone()), (method == Method::GET).then_some(Method::HEAD)]
        };
        self.by_method.iter().flat_map(with_head).flatten().collect()
    }
}

async fn dispatch(
    api: web::Data<Api>,
    context: web::Data<Context>,
    request: HttpRequest,
    payload: web::Payload,
) -> Result<HttpResponse, Problem> {
    let matchit::Match { value: endpoints, params } =
        api.paths.at(request.match_info().as_str()).map_err(|_| api.not_found())?;
    let Some(serve) = endpoints.of(request.method()) else {
        return Ok(method_not_allowed(&endpoints.methods()));
    };
    let parameters = params.iter().map(|(name, text)| (name.to_owned(), text.to_owned())).collect();
    let call = Call::new(context, request.clone(), parameters, payload);
    // A mode is anyone's code, and may panic. It works on a copy of the game, so nothing is lost.
    match tokio::time::timeout(LONGEST_ANSWER, AssertUnwindSafe(serve(call)).catch_unwind()).await {
        Ok(Ok(reply)) => reply,
        Ok(Err(_)) => Err(Problem::internal("the request panicked")),
        Err(_) => Err(Problem::overdue()),
    }
}

/// A page or a file, outside the API and its document.
pub(in crate::http) fn read_only<F, Args>(path: &str, handler: F) -> Resource
where
    F: actix_web::Handler<Args, Output: actix_web::Responder + 'static>,
    Args: actix_web::FromRequest + 'static,
{
    let refuse = async || method_not_allowed(&[Method::GET, Method::HEAD]);
    web::resource(path).get(handler.clone()).head(handler).default_service(web::to(refuse))
}

fn method_not_allowed(allowed: &[Method]) -> HttpResponse {
    let allowed = allowed.iter().map(Method::as_str).collect::<Vec<_>>().join(", ");
    let detail = format!("This path takes only: {allowed}. With curl, -X sets the method.");
    let mut response = Problem::new(Code::METHOD_NOT_ALLOWED, detail).error_response();
    if let Ok(allowed) = HeaderValue::from_str(&allowed) {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}
