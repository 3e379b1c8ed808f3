//! The OpenAPI document, made from the same declarations as the routes.

mod documented;
mod operation;
pub(super) mod placeholders;
mod schemas;

use serde_json::{Map, Value, json};

pub(super) use self::documented::{Documented, Own};
pub(super) use self::operation::Operation;
pub(super) use self::schemas::{Schemas, Scope};

/// A group of operations.
pub(super) struct Tag {
    pub name: &'static str,
    pub description: String,
}

pub(super) fn document<'a>(
    tags: &[Tag],
    operations: impl Iterator<Item = &'a Operation>,
    schemas: &Schemas,
) -> String {
    let mut paths = Value::Object(Map::new());
    for operation in operations {
        paths[&operation.path][operation.method.as_str().to_lowercase()] = operation.to_json();
    }
    let tags = tags.iter().map(|tag| json!({"name": tag.name, "description": tag.description}));
    let components = json!({
        "securitySchemes": {
            "token": {
                "type": "http",
                "scheme": "bearer",
                "description": "The `token` that POST /v1/players gave you.",
            },
        },
        "schemas": schemas.used_by(&paths),
    });
    let document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Tablero",
            "version": env!("CARGO_PKG_VERSION"),
            "description": include_str!("introduction.md"),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "tags": tags.collect::<Value>(),
        "paths": paths,
        "components": components,
    });
    format!("{document:#}\n")
}
