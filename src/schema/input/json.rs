//! From a body's text to its fields.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::error::InputError;
use super::syntax::not_json;

/// The named values of an object or a query, in order, with any repeats, and as they were written.
pub(super) type Members<'a> = Vec<(String, &'a RawValue)>;

/// An empty body has none.
pub(super) fn members_of_body(text: &str) -> Result<Members<'_>, InputError> {
    if text.trim().is_empty() {
        return Ok(Members::new());
    }
    serde_json::from_str::<Value>(text).map_err(|error| not_json("body", text, &error))?;
    members(text)
        .ok_or_else(|| InputError::invalid_as_a_whole("The body must be a JSON object, in braces."))
}

/// As for a body, but without building all its values, since a file may be huge.
pub(super) fn members_of_file(text: &str) -> Result<Members<'_>, InputError> {
    serde_json::from_str::<IgnoredAny>(text).map_err(|error| not_json("file", text, &error))?;
    members(text)
        .ok_or_else(|| InputError::invalid_as_a_whole("The file must be a JSON object, in braces."))
}

/// `None` unless the JSON is an object.
pub(super) fn members(json: &str) -> Option<Members<'_>> {
    serde_json::Deserializer::from_str(json).deserialize_map(Fields).ok()
}

/// Reads an object without dropping a repeated field or rounding a long number.
struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Members<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
