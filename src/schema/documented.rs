//! From a Rust type to its place in the document.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Schemas, Scope};

/// A type that a request or a response holds. Deriving `ToSchema` is enough.
pub(crate) trait Documented {
    /// Publishes the type's schema, and returns a reference to it.
    fn publish(schemas: &mut Schemas, scope: &Scope) -> Value;
}

impl<T: ToSchema> Documented for T {
    fn publish(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<T>(scope)
    }
}

/// One of a mode's own types, whose schema is named after the mode.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Own<T>(pub T);

impl<T: ToSchema> Documented for Own<T> {
    fn publish(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.own::<T>(scope)
    }
}
