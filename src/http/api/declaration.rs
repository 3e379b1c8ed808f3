//! Declaring an endpoint: what it takes, what it gives and how it can fail.

use std::sync::Arc;

use actix_web::http::StatusCode;
use futures_util::FutureExt;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::{Api, Endpoint};
use crate::engine::Example;
use crate::http::call::{Call, IDEMPOTENCY_KEY, Inputs, LONGEST_KEY};
use crate::http::input::Shape;
use crate::http::openapi::{Operation, Schemas};
use crate::http::problem::Code;
use crate::http::reply::Reply;
use crate::http::text::Drawable;

/// An endpoint being described. Those on one path are declared one after another.
#[must_use = "an endpoint exists only once it is given a handler"]
pub(in crate::http) struct Declaration<'a> {
    pub(super) api: &'a mut Api,
    pub(super) operation: Operation,
    pub(super) inputs: Inputs,
}

impl Declaration<'_> {
    pub fn description(mut self, description: &'static str) -> Self {
        self.operation.description = Some(description);
        self
    }

    pub fn needs_token(mut self) -> Self {
        self.operation.needs_token = true;
        self.errors([Code::UNAUTHORIZED])
    }

    pub fn errors(mut self, codes: impl IntoIterator<Item = Code>) -> Self {
        self.operation.errors.extend(codes);
        self
    }

    pub fn id_of(self, description: &str) -> Self {
        self.path_parameter("id", description, &json!({"type": "string", "format": "uuid"}))
    }

    pub fn path_parameter(self, name: &str, description: &str, schema: &Value) -> Self {
        self.parameter("path", name, description, schema).errors([Code::NOT_FOUND])
    }

    pub fn idempotent(self) -> Self {
        let description = "Any text of your own. A retry with the same key is not applied again.";
        let schema = json!({"type": "string", "minLength": 1, "maxLength": LONGEST_KEY});
        self.parameter("header", IDEMPOTENCY_KEY, description, &schema).errors([Code::KEY_REUSED])
    }

    /// Takes a query parameter for each field of `T`.
    pub fn query<T: ToSchema>(mut self) -> Self {
        let query = self.api.schema::<T>();
        for property in self.api.schemas.properties(&query) {
            let declared = Schemas::without_null(&property.schema);
            let mut schema = self.api.schemas.resolve(declared).clone();
            if let Some(default) = declared.get("default") {
                schema["default"] = default.clone();
            }
            // A query cannot say null.
            if let Some(kind) = schema["type"].get(0).cloned() {
                schema["type"] = kind;
            }
            let own = schema.as_object_mut().and_then(|members| {
                members.retain(|_, value| !value.is_null());
                members.shift_remove("description")
            });
            let description = declared.get("description").or(own.as_ref()).and_then(Value::as_str);
            self =
                self.parameter("query", &property.name, description.unwrap_or_default(), &schema);
        }
        self.inputs.query = Some(Shape::of(&query, &self.api.schemas));
        self
    }

    pub fn body<T: ToSchema>(self, examples: &[Example]) -> Self {
        let schema = self.api.schema::<T>();
        self.body_of(&schema, examples)
    }

    pub fn body_of(mut self, schema: &Value, examples: &[Example]) -> Self {
        let examples = examples.iter().map(|example| {
            let value: Value = serde_json::from_str(example.json).unwrap_or_default();
            (example.name.to_owned(), json!({"summary": example.summary, "value": value}))
        });
        let shape = Shape::of(schema, &self.api.schemas);
        self.operation.request_body = Some(json!({
            "required": !shape.may_be_empty(),
            "content": {"application/json": {"schema": schema, "examples": examples.collect::<Map<_, _>>()}},
        }));
        self.inputs.body = Some(shape);
        self.reads_body()
    }

    /// On its own, for a handler that calls [`Call::no_body`].
    pub fn reads_body(self) -> Self {
        self.errors([Code::MALFORMED_JSON, Code::REQUEST_TIMEOUT, Code::BODY_TOO_LARGE])
    }

    pub fn returns<T: ToSchema>(self, status: StatusCode, description: &str) -> Self {
        let schema = self.api.schema::<T>();
        self.returns_json(status, description, &schema)
    }

    /// For a response that can also be drawn for a terminal.
    pub fn returns_drawable<T: ToSchema + Drawable>(
        self,
        status: StatusCode,
        description: &str,
    ) -> Self {
        self.returns::<T>(status, description).content("text/plain", &json!({"type": "string"}))
    }

    pub fn returns_json(self, status: StatusCode, description: &str, schema: &Value) -> Self {
        self.returns_empty(status, description).content("application/json", schema)
    }

    pub fn returns_empty(mut self, status: StatusCode, description: &str) -> Self {
        self.operation.status = status;
        self.operation.response["description"] = description.into();
        self
    }

    pub fn content(mut self, media_type: &str, schema: &Value) -> Self {
        self.operation.response["content"][media_type] = json!({"schema": schema});
        self
    }

    pub fn response_header(mut self, name: &str, description: &str) -> Self {
        let header = json!({"description": description, "schema": {"type": "string"}});
        self.operation.response["headers"][name] = header;
        self
    }

    /// Says that the response's `id` is the one that these operations of the section take.
    pub fn leads_to(mut self, operations: &[&str]) -> Self {
        for name in operations {
            let link = json!({"operationId": self.api.operation_id(name), "parameters": {"id": "$response.body#/id"}});
            self.operation.response["links"][name] = link;
        }
        self
    }

    pub fn to<F>(self, handler: impl Fn(Call) -> F + Send + Sync + 'static)
    where
        F: Future<Output = Reply> + 'static,
    {
        let handler = Arc::new(move |call| handler(call).boxed_local());
        self.api.endpoints.push(Endpoint {
            operation: self.operation,
            inputs: self.inputs.into(),
            handler,
        });
    }

    fn parameter(mut self, place: &str, name: &str, description: &str, schema: &Value) -> Self {
        self.operation.parameters.push(json!({
            "name": name,
            "in": place,
            "required": place == "path",
            "description": description,
            "schema": schema,
        }));
        self
    }
}
