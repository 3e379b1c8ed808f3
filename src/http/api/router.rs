//! The finished API, and the routing of requests to it.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use actix_web::http::Method;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, Resource, ResponseError, Route, Scope, web};
use futures_util::FutureExt;

use super::Call;
use super::handler::Serve;
use crate::http::context::Context;
use crate::http::problem::{Code, Problem};

/// A database that has stopped responding gives no error. This is longer than a slow body may take.
const LONGEST_ANSWER: Duration = Duration::from_secs(12);

pub(crate) struct Api {
    pub(super) by_path: BTreeMap<String, Vec<(Method, Serve)>>,
    pub(super) document: String,
    pub(super) modes: Vec<&'static str>,
}

impl Api {
    /// The OpenAPI document, as it is served and committed.
    pub fn document(&self) -> &str {
        &self.document
    }

    pub(in crate::http) fn mount(&self, config: &mut web::ServiceConfig) {
        // Paths are tried one by one, so each mode's are grouped under a prefix that is quick to skip.
        let mut unmounted: Vec<_> = self.by_path.iter().collect();
        for prefix in self.modes.iter().map(|mode| format!("/v1/{mode}")) {
            let own = unmounted.extract_if(.., |(path, _)| path.starts_with(&format!("{prefix}/")));
            let resources = own.map(|(path, endpoints)| resource(&path[prefix.len()..], endpoints));
            config.service(resources.fold(web::scope(&prefix), Scope::service));
        }
        for (path, endpoints) in unmounted {
            config.service(resource(path, endpoints));
        }
        config.default_service(not_found(&self.modes));
    }
}

fn resource(path: &str, endpoints: &[(Method, Serve)]) -> Resource {
    let (mut resource, mut allowed) = (web::resource(path), Vec::new());
    for (method, serve) in endpoints {
        let head = (method == Method::GET).then_some(Method::HEAD);
        for method in [method.clone()].into_iter().chain(head) {
            resource = resource.route(route(serve.clone()).method(method.clone()));
            allowed.push(method);
        }
    }
    resource.default_service(method_not_allowed(&allowed))
}

fn route(serve: Serve) -> Route {
    web::to(move |context: web::Data<Context>, request: HttpRequest, payload: web::Payload| {
        // A mode is anyone's code, and may panic. It works on a copy of the game, so nothing is lost.
        let reply = AssertUnwindSafe(serve(Call::new(context, request, payload))).catch_unwind();
        tokio::time::timeout(LONGEST_ANSWER, reply).map(|outcome| match outcome {
            Ok(Ok(reply)) => reply,
            Ok(Err(_)) => Err(Problem::internal("the request panicked")),
            Err(_) => Err(Problem::overdue()),
        })
    })
}

/// A page or a file, outside the API and its document.
pub(in crate::http) fn read_only<F, Args>(path: &str, handler: F) -> Resource
where
    F: actix_web::Handler<Args, Output: actix_web::Responder + 'static>,
    Args: actix_web::FromRequest + 'static,
{
    web::resource(path)
        .get(handler.clone())
        .head(handler)
        .default_service(method_not_allowed(&[Method::GET, Method::HEAD]))
}

fn method_not_allowed(allowed: &[Method]) -> Route {
    let allowed = allowed.iter().map(Method::as_str).collect::<Vec<_>>().join(", ");
    web::to(move || {
        let detail = format!("This path takes only: {allowed}. With curl, -X sets the method.");
        let mut response = Problem::new(Code::METHOD_NOT_ALLOWED, detail).error_response();
        if let Ok(allowed) = HeaderValue::from_str(&allowed) {
            response.headers_mut().insert(header::ALLOW, allowed);
        }
        std::future::ready(response)
    })
}

fn not_found(modes: &[&str]) -> Route {
    let detail = format!(
        "No route has this path. Games are under /v1/MODE/games, where MODE is one of: {}. \
         /docs lists every route.",
        modes.join(", ")
    );
    web::to(move || std::future::ready(Problem::new(Code::NOT_FOUND, &detail).error_response()))
}
