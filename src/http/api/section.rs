//! Declaring endpoints, a section of the document at a time.

use std::collections::BTreeMap;

use actix_web::http::Method;
use serde_json::json;

use super::handler::{Handler, Serve};
use super::router::Endpoints;
use super::{Api, Declaration, DeclarationError};
use crate::engine::{Example, Mode};
use crate::http::openapi::{self, Operation, Tag};
use crate::http::problem::{Code, ProblemDocument};
use crate::schema::{Schemas, Scope};

/// What any endpoint can answer.
const COMMON_ERRORS: [Code; 4] =
    [Code::INVALID_REQUEST, Code::RATE_LIMITED, Code::INTERNAL, Code::UNAVAILABLE];

/// Mistakes in the declarations, which keep the server from starting.
#[derive(Debug, thiserror::Error)]
#[error("the API cannot be served as it is declared: {}", .0.join("; "))]
pub(crate) struct UnsoundApi(Vec<DeclarationError>);

pub(crate) struct ApiBuilder {
    modes: Vec<&'static str>,
    schemas: Schemas,
    shared_scope: Scope,
    tags: Vec<Tag>,
    endpoints: Vec<(Operation, Serve)>,
    faults: Vec<DeclarationError>,
}

/// Endpoints under one heading.
pub(crate) struct Section<'a> {
    api: &'a mut ApiBuilder,
    tag: &'static str,
    scope: Scope,
}

/// What a handler's signature cannot say of its endpoint: words, examples and the use case's refusals.
#[must_use = "an endpoint exists only once it is given a handler"]
pub(crate) struct Endpoint<'s, 'a> {
    section: &'s mut Section<'a>,
    operation: Operation,
    examples: &'s [Example],
}

impl ApiBuilder {
    pub fn new(modes: Vec<&'static str>) -> Self {
        let (schemas, shared_scope) = Schemas::new(&modes);
        Self {
            modes,
            schemas,
            shared_scope,
            tags: Vec::new(),
            endpoints: Vec::new(),
            faults: Vec::new(),
        }
    }

    pub fn section(&mut self, name: &'static str, description: &str) -> Section<'_> {
        self.tags.push(Tag { name, description: description.to_owned() });
        Section { tag: name, scope: self.shared_scope.clone(), api: self }
    }

    pub fn mode_section<M: Mode>(&mut self, metrics: &[String]) -> Section<'_> {
        let scope = self.schemas.mode_scope::<M>(&self.shared_scope, metrics);
        let description = format!("**{}.** {}", M::TITLE, M::HOW_TO_PLAY);
        Section { scope, ..self.section(M::NAME, &description) }
    }

    pub fn finish(mut self) -> Result<Api, UnsoundApi> {
        let operations = self.endpoints.iter().map(|(operation, _)| operation);
        let document = openapi::document(&self.tags, operations, &mut self.schemas);
        let mut by_path = BTreeMap::<String, Vec<_>>::new();
        for (Operation { method, path, .. }, serve) in self.endpoints {
            let same_path = by_path.entry(path.clone()).or_default();
            if same_path.iter().any(|(other, _)| *other == method) {
                self.faults.push(format!("{method} {path} is declared twice"));
            }
            same_path.push((method, serve));
        }
        let mut paths = matchit::Router::new();
        for (path, by_method) in by_path {
            let endpoints = Endpoints { pattern: path.clone(), by_method };
            let clash = paths.insert(&path, endpoints).err();
            self.faults.extend(clash.map(|clash| format!("{path}: {clash}")));
        }
        let clashes = self.schemas.clashes.iter();
        self.faults.extend(clashes.map(|name| format!("two types or fields are called {name}")));
        if self.faults.is_empty() {
            Ok(Api { paths, document, modes: self.modes })
        } else {
            Err(UnsoundApi(self.faults))
        }
    }
}

impl<'a> Section<'a> {
    pub fn endpoint(
        &mut self,
        method: Method,
        path: &str,
        id: &str,
        summary: &'static str,
    ) -> Endpoint<'_, 'a> {
        let operation = Operation {
            method,
            path: path.to_owned(),
            id: self.operation_id(id),
            tag: self.tag,
            summary,
            errors: COMMON_ERRORS.into(),
            problem: self.api.schemas.shared::<ProblemDocument>(&self.scope),
            ..Operation::default()
        };
        Endpoint { section: self, operation, examples: &[] }
    }

    fn operation_id(&self, name: &str) -> String {
        format!("{}_{name}", self.scope.prefix.to_lowercase()).trim_start_matches('_').to_owned()
    }
}

impl<'s> Endpoint<'s, '_> {
    pub fn description(mut self, description: &'static str) -> Self {
        self.operation.description = Some(description);
        self
    }

    /// Bodies that work as they stand.
    pub fn examples(self, examples: &'s [Example]) -> Self {
        Self { examples, ..self }
    }

    pub fn errors(mut self, codes: impl IntoIterator<Item = Code>) -> Self {
        self.operation.errors.extend(codes);
        self
    }

    /// Says that the response's `id` is the one that these operations of the section take.
    pub fn leads_to(mut self, operations: &[&str]) -> Self {
        for name in operations {
            let link = json!({"operationId": self.section.operation_id(name), "parameters": {"id": "$response.body#/id"}});
            self.operation.response["links"][name] = link;
        }
        self
    }

    /// `answer` says what a success holds.
    pub fn to<Arguments>(self, handler: impl Handler<Arguments>, answer: &str) {
        self.declare(&|endpoint| handler.declare(endpoint), answer);
    }

    fn declare(
        self,
        handler: &dyn Fn(&mut Declaration<'_>) -> Result<Serve, DeclarationError>,
        answer: &str,
    ) {
        let Self { section: Section { api, scope, .. }, mut operation, examples } = self;
        operation.response["description"] = answer.into();
        let mut endpoint = Declaration { operation, examples, schemas: &mut api.schemas, scope };
        let (served, operation) = (handler(&mut endpoint), endpoint.operation);
        match served {
            Ok(serve) => api.endpoints.push((operation, serve)),
            Err(fault) => {
                api.faults.push(format!("{} {}: {fault}", operation.method, operation.path));
            }
        }
    }
}
