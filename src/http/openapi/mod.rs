//! The OpenAPI document, made from the same declarations as the routes.

mod operation;

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

pub(super) use self::operation::Operation;
use super::problem::Code;
use crate::schema::Schemas;

/// A group of operations.
pub(super) struct Tag {
    pub name: &'static str,
    pub description: String,
}

pub(super) fn document<'a>(
    tags: &[Tag],
    operations: impl Iterator<Item = &'a Operation>,
    schemas: &mut Schemas,
) -> String {
    let mut paths = Value::Object(Map::new());
    let mut codes = BTreeSet::from([Code::METHOD_NOT_ALLOWED.1]);
    for operation in operations {
        codes.extend(operation.errors.iter().map(|Code(_, name)| name));
        paths[&operation.path][operation.method.as_str().to_lowercase()] = operation.to_json();
    }
    schemas.replace(
        "ProblemCode",
        json!({"type": "string", "enum": codes, "description": "Later versions may add more."}),
    );
    let (paths, used) = schemas.finish(&paths);
    let used = used.into_iter().map(|(name, schema)| (name, with_defaults_in_words(schema)));
    let tags = tags.iter().map(|tag| json!({"name": tag.name, "description": tag.description}));
    let components = json!({
        "securitySchemes": {
            "token": {
                "type": "http",
                "scheme": "bearer",
                "description": "The `token` that POST /v1/players gave you, or a share token to watch one game.",
            },
        },
        "schemas": used.collect::<Value>(),
    });
    let document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Tablero",
            "version": env!("CARGO_PKG_VERSION"),
            "description": include_str!("introduction.md"),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": ".", "description": "Where this document is served"}],
        "tags": tags.collect::<Value>(),
        "paths": paths,
        "components": components,
    });
    format!("{document:#}\n")
}

/// Generators take a field that has a `default` for one that is always there, in requests too.
fn with_defaults_in_words(mut schema: Value) -> Value {
    let fields = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for field in fields.filter_map(|(_, field)| field.as_object_mut()) {
        let Some(default) = field.shift_remove("default").filter(|default| !default.is_null())
        else {
            continue;
        };
        let before = field.get("description").and_then(Value::as_str).unwrap_or_default();
        field.insert(
            "description".to_owned(),
            format!("{before} Default: `{default}`.").trim_start().into(),
        );
    }
    schema
}
