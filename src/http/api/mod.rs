//! The API as one list of endpoints, from which come the router, the input checks and the document.

mod declaration;

use std::sync::Arc;
use std::time::Duration;

use actix_web::http::Method;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, Resource, ResponseError, Route, web};
use futures_util::future::LocalBoxFuture;
use serde_json::{Value, json};
use utoipa::ToSchema;

pub(super) use self::declaration::Declaration;
use super::Context;
use super::call::{Call, Inputs};
use super::openapi::{self, Operation, Schemas, Scope, Tag};
use super::problem::{Code, Problem, ProblemDocument};
use super::reply::Reply;
use crate::engine::Mode;

/// A database that has gone silent gives no error of its own. This is longer than a slow body may take.
const LONGEST_ANSWER: Duration = Duration::from_secs(12);

type Handler = Arc<dyn Fn(Call) -> LocalBoxFuture<'static, Reply> + Send + Sync>;

struct Endpoint {
    operation: Operation,
    inputs: Arc<Inputs>,
    handler: Handler,
}

/// Endpoints join the section that was opened last.
#[derive(Default)]
pub(super) struct Api {
    endpoints: Vec<Endpoint>,
    tags: Vec<Tag>,
    tag: &'static str,
    scope: Scope,
    pub schemas: Schemas,
}

impl Api {
    pub fn section(&mut self, name: &'static str, description: &str) {
        self.scope = self.schemas.shared_scope();
        self.open(name, description.to_owned());
    }

    pub fn mode_section<M: Mode>(&mut self) {
        self.scope = self.schemas.mode_scope::<M>();
        self.open(M::NAME, format!("**{}.** {}", M::TITLE, M::HOW_TO_PLAY));
    }

    fn open(&mut self, name: &'static str, description: String) {
        self.tag = name;
        if self.tags.iter().all(|tag| tag.name != name) {
            self.tags.push(Tag { name, description });
        }
    }

    /// For a type that belongs to the section's mode.
    pub fn mode_schema<T: ToSchema>(&mut self) -> Value {
        self.schemas.own::<T>(&self.scope)
    }

    pub fn schema<T: ToSchema>(&mut self) -> Value {
        self.schemas.shared::<T>(&self.scope)
    }

    /// Publishes a schema under the section's prefix.
    pub fn named(&mut self, name: &str, schema: Value) -> Value {
        self.schemas.named(&format!("{}{name}", self.scope.prefix), schema)
    }

    pub fn page(&mut self, name: &str, item: &Value) -> Value {
        let next = "The `cursor` of the next page. Null on the last.";
        let properties = json!({
            "items": {"type": "array", "items": item},
            "next": {"type": ["string", "null"], "description": next},
        });
        self.named(
            name,
            json!({"type": "object", "required": ["items", "next"], "properties": properties}),
        )
    }

    pub fn endpoint(
        &mut self,
        method: Method,
        path: &str,
        id: &str,
        summary: &'static str,
    ) -> Declaration<'_> {
        let operation = Operation {
            method,
            path: path.to_owned(),
            id: self.operation_id(id),
            tag: self.tag,
            summary,
            errors: [Code::INVALID_REQUEST, Code::RATE_LIMITED, Code::INTERNAL, Code::UNAVAILABLE]
                .into(),
            problem: self.schema::<ProblemDocument>(),
            ..Operation::default()
        };
        Declaration { api: self, operation, inputs: Inputs::default() }
    }

    fn operation_id(&self, name: &str) -> String {
        format!("{}_{name}", self.scope.prefix.to_lowercase()).trim_start_matches('_').to_owned()
    }

    pub fn document(&self) -> String {
        openapi::document(&self.tags, self.endpoints.iter().map(|e| &e.operation), &self.schemas)
    }

    pub fn mount(&self, config: &mut web::ServiceConfig) {
        for same_path in self.endpoints.chunk_by(|a, b| a.operation.path == b.operation.path) {
            let mut resource = web::resource(&same_path[0].operation.path);
            let mut allowed = Vec::new();
            for endpoint in same_path {
                let method = &endpoint.operation.method;
                for method in [method.clone()]
                    .into_iter()
                    .chain((method == Method::GET).then_some(Method::HEAD))
                {
                    resource = resource.route(endpoint.route().method(method.clone()));
                    allowed.push(method);
                }
            }
            config.service(resource.default_service(method_not_allowed(&allowed)));
        }
    }
}

impl Endpoint {
    fn route(&self) -> Route {
        let (inputs, handler) = (self.inputs.clone(), self.handler.clone());
        web::to(move |context: web::Data<Context>, request: HttpRequest, payload: web::Payload| {
            let reply = Call::new(context, inputs.clone(), request, payload).map(&*handler);
            async {
                tokio::time::timeout(LONGEST_ANSWER, reply?)
                    .await
                    .unwrap_or_else(|_| Err(Problem::overdue()))
            }
        })
    }
}

/// A page or a file, outside the API and its document.
pub(super) fn read_only<F, Args>(path: &str, handler: F) -> Resource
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
