//! From a body's bytes to its fields.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::http::problem::{Code, Problem};

/// The named values of an object or a query, in order, with any repeats, and as they were written.
pub(super) type Members<'a> = Vec<(String, &'a RawValue)>;

/// An empty body has none.
pub(super) fn members_of_body(bytes: &[u8]) -> Result<Members<'_>, Problem> {
    let text = decode(bytes, "body")?;
    if text.trim().is_empty() {
        return Ok(Members::new());
    }
    if let Err(error) = serde_json::from_str::<Value>(text) {
        return Err(malformed(format!("The body is not valid JSON: {error}.{}", hint(text))));
    }
    members(text).ok_or_else(|| {
        Problem::new(Code::INVALID_REQUEST, "The body must be a JSON object, in braces.")
    })
}

/// As for a body, but without building all its values, since a file may be huge.
pub(super) fn members_of_file(bytes: &[u8]) -> Result<Members<'_>, Problem> {
    let text = decode(bytes, "file")?;
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        let hint = match text.trim() {
            "" => " It is empty.",
            name if name.rsplit('.').next() == Some("json") => {
                " That is a file's name. With curl, send the file as --data-binary @FILE."
            }
            _ if error.is_eof() => " It seems to be cut short.",
            _ => hint(text),
        };
        return Err(malformed(format!("The file is not valid JSON: {error}.{hint}")));
    }
    members(text).ok_or_else(|| {
        Problem::new(Code::INVALID_REQUEST, "The file must be a JSON object, in braces.")
    })
}

/// `None` unless the JSON is an object.
pub(super) fn members(json: &str) -> Option<Members<'_>> {
    serde_json::Deserializer::from_str(json).deserialize_map(Fields).ok()
}

fn decode<'a>(bytes: &'a [u8], what: &str) -> Result<&'a str, Problem> {
    let text = str::from_utf8(bytes).map_err(|error| {
        malformed(format!(
            "The {what} must be text in UTF-8, and byte {} is not. It may be compressed, or saved as UTF-16 or Windows-1252.",
            error.valid_up_to() + 1
        ))
    })?;
    Ok(text.trim_start_matches('\u{FEFF}'))
}

fn hint(text: &str) -> &'static str {
    if text.contains('\0') {
        " It has zero bytes, as UTF-16 does; save it as UTF-8."
    } else if text.contains(['“', '”']) {
        " It has curly quotes; JSON needs straight ones (\")."
    } else if !text.contains('"') {
        " Names and texts need double quotes, as in {\"name\":\"Ana\"}; your shell may have removed them."
    } else {
        ""
    }
}

fn malformed(detail: String) -> Problem {
    Problem::new(Code::MALFORMED_JSON, detail)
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
