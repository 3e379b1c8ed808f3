//! Input as people send it.
//!
//! Bodies and queries are checked against the schemas that the OpenAPI document publishes, and
//! tidied on the way, so the types behind them need no parsing code of their own.

mod conform;
mod json;
mod shape;

use serde::de::DeserializeOwned;
use serde_json::Value;

use self::conform::Source;
pub(super) use self::shape::Shape;
use super::problem::Problem;

/// The named values of a body or a query, in order and with any repeats.
type Members = Vec<(String, Value)>;

pub(super) fn read_body<T: DeserializeOwned>(
    bytes: &[u8],
    shape: Option<&Shape>,
) -> Result<T, Problem> {
    let shape = shape.unwrap_or(Shape::NOTHING);
    read(json::members(bytes, shape)?, shape, Source::Body)
}

/// A parameter with an empty value counts as left out.
pub(super) fn read_query<T: DeserializeOwned>(
    query: &str,
    shape: Option<&Shape>,
) -> Result<T, Problem> {
    let members = form_urlencoded::parse(query.as_bytes()).map(|(name, value)| {
        (name.into_owned(), if value.is_empty() { Value::Null } else { value.into() })
    });
    read(members.collect(), shape.unwrap_or(Shape::NOTHING), Source::Query)
}

fn read<T: DeserializeOwned>(
    members: Members,
    shape: &Shape,
    source: Source,
) -> Result<T, Problem> {
    let tidied = conform::members(members, shape, source)?;
    serde_json::from_value(tidied).map_err(Problem::internal)
}

/// A user's text as an error quotes it: short, and with nothing that a terminal would act on.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    let shown = text.chars().take(LONGEST).chain(ellipsis);
    shown
        .map(|c| if "\"'\\".contains(c) { c.to_string() } else { c.escape_debug().to_string() })
        .collect()
}
