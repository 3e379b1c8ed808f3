//! What the document says of one method on one path.

use std::collections::BTreeSet;

use actix_web::http::{Method, StatusCode};
use serde_json::{Value, json};

use crate::http::problem::{Code, PROBLEM_JSON};

#[derive(Debug, Default)]
pub(crate) struct Operation {
    pub method: Method,
    pub path: String,
    pub id: String,
    pub tag: &'static str,
    pub summary: &'static str,
    pub description: Option<&'static str>,
    /// The scope or the role that its token must have. `None` if it takes no token.
    pub token_needs: Option<&'static str>,
    pub parameters: Vec<Value>,
    pub request_body: Option<Value>,
    pub status: StatusCode,
    pub response: Value,
    /// A status with no body that it gives a client who is up to date, and what that means.
    pub empty_answer: Option<(StatusCode, &'static str)>,
    pub errors: BTreeSet<Code>,
    /// A reference to the schema of errors.
    pub problem: Value,
}

impl Operation {
    pub(super) fn to_json(&self) -> Value {
        let mut json = json!({"tags": [self.tag], "operationId": self.id, "summary": self.summary});
        if let Some(description) = self.description {
            json["description"] = description.into();
        }
        json["security"] = json!([]);
        if let Some(needs) = self.token_needs {
            (json["security"], json["x-token-needs"]) = (json!([{"token": []}]), needs.into());
        }
        if !self.parameters.is_empty() {
            json["parameters"] = self.parameters.clone().into();
        }
        if let Some(body) = &self.request_body {
            json["requestBody"] = body.clone();
        }
        json["responses"][self.status.as_str()] = self.response.clone();
        if let Some((status, description)) = self.empty_answer {
            json["responses"][status.as_str()] = json!({"description": description});
        }
        let errors: Vec<Code> = self.errors.iter().copied().collect();
        for codes in errors.chunk_by(|a, b| a.0 == b.0) {
            let names: Vec<String> =
                codes.iter().map(|Code(_, name)| format!("`{name}`")).collect();
            json["responses"][codes[0].0.as_str()] = json!({
                "description": names.join(", "),
                "content": {PROBLEM_JSON: {"schema": self.problem}},
            });
        }
        json
    }
}
