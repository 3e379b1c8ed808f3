//! From a body's bytes to its fields.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Members, Shape};
use crate::http::problem::{Code, Problem};

/// The fields of a JSON object. An empty body has none.
pub(super) fn members(bytes: &[u8], shape: &Shape) -> Result<Members, Problem> {
    let text = decode(bytes)?;
    if text.trim().is_empty() {
        return Ok(Members::new());
    }
    let mut reader = serde_json::Deserializer::from_str(text);
    let members =
        reader.deserialize_map(Fields(shape)).and_then(|members| reader.end().map(|()| members));
    members.map_err(|_| match serde_json::from_str::<Value>(text) {
        Ok(_) => Problem::new(Code::INVALID_REQUEST, "The body must be a JSON object, in braces."),
        Err(error) => malformed(format!("The body is not valid JSON: {error}.{}", hint(text))),
    })
}

fn decode(bytes: &[u8]) -> Result<&str, Problem> {
    let encoding = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "UTF-32",
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b'{', 0, ..] | [0, b'{', ..] => "UTF-16",
        [0x1F, 0x8B, ..] => "gzip",
        _ => match str::from_utf8(bytes) {
            Ok(text) => return Ok(text.trim_start_matches('\u{FEFF}')),
            Err(_) => "another encoding, perhaps Windows-1252 or Latin-1",
        },
    };
    Err(malformed(format!("The body must be in UTF-8, but it is in {encoding}.")))
}

fn hint(text: &str) -> &'static str {
    if text.contains(['“', '”']) {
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

/// Reads an object without dropping a repeated field or rounding a long seed.
struct Fields<'a>(&'a Shape);

impl<'de> Visitor<'de> for Fields<'_> {
    type Value = Members;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Members, A::Error> {
        let mut members = Members::new();
        while let Some((name, raw)) = map.next_entry::<String, &RawValue>()? {
            let text = raw.get().strip_suffix(".0").unwrap_or(raw.get());
            let is_digits = text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
            let value = if is_digits && self.0.reads_number_as_text(&name) {
                Value::from(text)
            } else {
                serde_json::from_str(text).map_err(serde::de::Error::custom)?
            };
            members.push((name, value));
        }
        Ok(members)
    }
}
