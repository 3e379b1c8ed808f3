//! An endpoint's entry in the document, while its handler's types fill it in.

use serde_json::{Value, json};

use crate::engine::Example;
use crate::http::openapi::Operation;
use crate::http::problem::Code;
use crate::schema::{Documented, Schemas, Scope};

/// Why an endpoint cannot be served, in a sentence for whoever declared it.
pub(crate) type DeclarationError = String;

pub(crate) struct Declaration<'a> {
    pub operation: Operation,
    pub(super) examples: &'a [Example],
    pub(super) schemas: &'a mut Schemas,
    pub(super) scope: &'a Scope,
}

impl Declaration<'_> {
    pub fn schema<T: Documented>(&mut self) -> Value {
        T::publish(self.schemas, self.scope)
    }

    pub fn errors(&mut self, codes: impl IntoIterator<Item = Code>) {
        self.operation.errors.extend(codes);
    }

    pub fn content(&mut self, media_type: &str, schema: &Value) {
        self.operation.response["content"][media_type] = json!({"schema": schema});
    }

    /// A form that `Accept` can ask for. Listed as content, it would have generated clients expect a text in
    /// place of any answer, so it goes into an extension.
    pub(super) fn other_form(&mut self, extension: &str, media_type: &str, what_comes: &str) {
        let response = &mut self.operation.response;
        let answer = response["description"].as_str().unwrap_or_default();
        response["description"] =
            format!("{answer}. With `Accept: {media_type}` {what_comes}").into();
        response[extension] = media_type.into();
    }

    pub(super) fn response_header(&mut self, name: &str, description: &str) {
        let header = json!({"description": description, "schema": {"type": "string"}});
        self.operation.response["headers"][name] = header;
    }

    pub fn parameter(
        &mut self,
        place: &str,
        name: &str,
        required: bool,
        description: &str,
        schema: &Value,
    ) {
        let mut parameter = json!({
            "name": name,
            "in": place,
            "required": required,
            "description": description,
            "schema": schema,
        });
        if schema["type"] == "array" {
            parameter["explode"] = false.into();
        }
        self.operation.parameters.push(parameter);
    }

    /// The names of the parameters in the path, the query or the headers.
    pub(super) fn parameters_in(&self, place: &str) -> Vec<&str> {
        let there = self.operation.parameters.iter().filter(|parameter| parameter["in"] == place);
        there.filter_map(|parameter| parameter["name"].as_str()).collect()
    }

    pub(super) fn reads_body(&mut self) {
        self.errors([Code::MALFORMED_JSON, Code::REQUEST_TIMEOUT, Code::BODY_TOO_LARGE]);
    }
}
