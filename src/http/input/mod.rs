//! Input as people send it.
//!
//! Bodies and queries are checked against the schemas that the OpenAPI document publishes, and
//! tidied on the way, so the types behind them need no parsing code of their own. A schema that
//! cannot be enforced, or that allows what its type cannot hold, is refused at start-up.

mod conform;
mod excerpt;
mod extremes;
mod file;
mod json;
mod reading;
mod shape;
#[cfg(test)]
mod tests;

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::to_raw_value;

use self::conform::Source;
pub(super) use self::excerpt::excerpt;
pub(super) use self::file::File;
use self::json::Members;
pub(super) use self::shape::NULL_CLEARS;
use self::shape::{Kind, Shape};
use super::openapi::Schemas;
use super::problem::{Code, Problem};

pub(super) const LARGEST_BODY: usize = 16 * 1024;

/// Turns a body or a query into a `T`.
pub(crate) struct Reader<T> {
    shape: Shape,
    reads: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned> Reader<T> {
    /// For a request that takes no fields, so that none is ignored.
    pub(super) const OF_NOTHING: Self =
        Self { shape: Shape::Plain(Vec::new()), reads: PhantomData };

    /// Fails with a sentence for whoever wrote the schema.
    pub(super) fn for_body(schema: &Value, schemas: &Schemas) -> Result<Self, String> {
        let shape = reading::shape_of(schema, schemas)?;
        for extreme in extremes::of_object(&shape) {
            T::deserialize(&extreme).map_err(|cause| {
                format!("its schema allows {extreme}, but its type does not: {cause}")
            })?;
        }
        Ok(Self { shape, reads: PhantomData })
    }

    pub(super) fn for_query(schema: &Value, schemas: &Schemas) -> Result<Self, String> {
        let reader = Self::for_body(schema, schemas)?;
        let is_nested = |kind: &Kind| matches!(kind, Kind::List { .. } | Kind::Object(_));
        match &reader.shape {
            Shape::Plain(fields) if !fields.iter().any(|field| is_nested(&field.kind)) => {
                Ok(reader)
            }
            _ => Err("a query cannot hold a list or an object".to_owned()),
        }
    }

    pub(super) fn accepts_nothing(&self) -> bool {
        matches!(&self.shape, Shape::Plain(fields) if fields.iter().all(|field| !field.required))
    }

    pub(super) fn read_body(&self, bytes: &[u8]) -> Result<T, Problem> {
        self.read(&json::members_of_body(bytes)?, "", Source::Body)
    }

    /// A parameter with an empty value counts as left out.
    pub(super) fn read_query(&self, query: &str) -> Result<T, Problem> {
        let as_json = |text: &str| to_raw_value(&Some(text).filter(|text| !text.is_empty()));
        let pairs = form_urlencoded::parse(query.as_bytes());
        let pairs = pairs.map(|(name, value)| Ok((name.into_owned(), as_json(&value)?)));
        let pairs = pairs.collect::<serde_json::Result<Vec<_>>>().map_err(Problem::internal)?;
        let members = pairs.iter().map(|(name, value)| (name.clone(), &**value));
        self.read(&members.collect(), "", Source::Query)
    }

    fn read(&self, members: &Members<'_>, within: &str, source: Source) -> Result<T, Problem> {
        let tidied = conform::object(members, &self.shape, within, source)?;
        // Only a type with checks of its own refuses what fits its shape.
        serde_json::from_value(tidied).map_err(|cause| {
            let cause = excerpt(&cause.to_string());
            Problem::new(Code::INVALID_REQUEST, format!("A {source} is not valid: {cause}"))
        })
    }
}
