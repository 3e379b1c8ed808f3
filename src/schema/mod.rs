//! JSON Schemas of Rust types: naming them for the OpenAPI document, and checking input against them.

mod documented;
pub(crate) mod input;
mod named;
pub(crate) mod placeholders;

pub(crate) use self::documented::{Documented, Own};
pub(crate) use self::named::{Schemas, Scope, standalone_schema};
