//! Holds real traffic to the committed OpenAPI document.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;

use super::{Response, Value, json, text};

pub static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../openapi/openapi.json")).unwrap());

pub fn check_request(method: &str, path: &str, body: &Value) {
    let content = &operation(method, path).unwrap()["requestBody"]["content"];
    if !content.is_null() {
        validate(&content["application/json"]["schema"], body);
    }
}

pub fn check_response(method: &str, path: &str, response: &Response) {
    let Some(operation) = operation(if method == "HEAD" { "GET" } else { method }, path) else {
        return check_outside_the_document(method, path, response);
    };
    let documented = &operation["responses"][response.status.to_string()];
    assert!(documented.is_object(), "{method} {path} gave the undocumented {response:?}");
    let Some(media_type) = response.header("content-type") else { return };
    let media_type = media_type.split(';').next().unwrap();
    if ["x-drawn-as", "x-whole-as"].iter().any(|form| documented[form] == media_type) {
        return;
    }
    let schema = &documented["content"][media_type]["schema"];
    assert!(schema.is_object(), "{method} {path} gave the undocumented {media_type}");
    if method == "HEAD" {
        return;
    }
    if media_type.ends_with("json") {
        validate(schema, &response.json());
    }
    if response.status >= 400 {
        let code = format!("`{}`", text(&response.json()["code"]));
        assert!(
            text(&documented["description"]).contains(&code),
            "{method} {path} gave the undocumented {code}"
        );
    }
}

/// Only the pages and their files may answer without being in the document.
fn check_outside_the_document(method: &str, path: &str, response: &Response) {
    let path = path.split('?').next().unwrap();
    let is_page = ["/", "/docs", "/openapi.json"].contains(&path)
        || ["/app/", "/docs/"].iter().any(|folder| path.starts_with(folder));
    let is_preflight = method == "OPTIONS";
    let is_no_route = response.status == 405
        || (response.status == 404 && response.text.contains("No route has"));
    assert!(
        is_page || is_preflight || is_no_route,
        "{method} {path} is not in the document, but gave {response:?}"
    );
}

#[test]
#[should_panic = "GET /v1/secret is not in the document"]
fn an_answer_from_a_route_that_the_document_lacks_fails_the_test() {
    let response =
        Response { status: 200, headers: ureq::http::HeaderMap::new(), text: "{}".to_owned() };
    check_response("GET", "/v1/secret", &response);
}

pub fn check_event(path: &str, event: &Value) {
    let content = &operation("GET", path).unwrap()["responses"]["200"]["content"];
    validate(&content["text/event-stream"]["x-itemSchema"], event);
}

pub fn check_schema(name: &str, value: &Value) {
    validate(&json!({"$ref": format!("#/components/schemas/{name}")}), value);
}

pub fn operation(method: &str, path: &str) -> Option<&'static Value> {
    let segments: Vec<&str> = path.split('?').next()?.split('/').collect();
    let fits = |template: &str| {
        template.split('/').count() == segments.len()
            && template.split('/').zip(&segments).all(|(t, s)| t.starts_with('{') || t == *s)
    };
    let (_, item) = DOCUMENT["paths"].as_object()?.iter().find(|(template, _)| fits(template))?;
    item.get(method.to_lowercase())
}

fn validate(schema: &Value, instance: &Value) {
    static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> =
        LazyLock::new(Mutex::default);
    let compile = || {
        let root = json!({"allOf": [schema], "components": DOCUMENT["components"]});
        Arc::new(
            jsonschema::draft202012::options().should_validate_formats(true).build(&root).unwrap(),
        )
    };
    let validator =
        Arc::clone(VALIDATORS.lock().unwrap().entry(schema.to_string()).or_insert_with(compile));
    if let Err(error) = validator.validate(instance) {
        panic!("{} breaks the document: {error}\n{instance}", error.instance_path());
    }
}
