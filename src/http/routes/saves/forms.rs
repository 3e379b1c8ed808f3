//! The small bodies of the routes for saves.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::schema::input::NULL_CLEARS;
use crate::schema::{Documented, Schemas, Scope};

const LONGEST_LABEL: usize = 100;

/// Where a fork begins.
#[derive(Deserialize, ToSchema)]
pub(super) struct Fork {
    /// The latest unless set.
    #[schema(minimum = 0)]
    pub version: Option<i64>,
}

/// The version to return to.
#[derive(Deserialize, ToSchema)]
pub(super) struct Undo {
    /// Any of the game's versions, such as its `redo_to`. Its `undo_to` unless set.
    #[schema(minimum = 0)]
    pub to_version: Option<i64>,
}

#[derive(Deserialize)]
pub(super) struct SaveChange {
    /// `None` leaves it as it is, and an empty one clears it.
    #[serde(default, deserialize_with = "null_as_empty")]
    pub label: Option<String>,
}

impl Documented for SaveChange {
    fn publish(schemas: &mut Schemas, _: &Scope) -> Value {
        let label = json!({
            "type": ["string", "null"],
            "maxLength": LONGEST_LABEL,
            "description": "Your name for the save, on one line. Null or an empty text clears it.",
            NULL_CLEARS: true,
        });
        schemas.named("SaveChange", json!({"type": "object", "properties": {"label": label}}))
    }
}

fn null_as_empty<'de, D: Deserializer<'de>>(field: D) -> Result<Option<String>, D::Error> {
    Option::deserialize(field).map(|text| Some(text.unwrap_or_default()))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Share {
    /// A bearer token that reads this one game as your seat sees it, and nothing else.
    pub token: String,
}
