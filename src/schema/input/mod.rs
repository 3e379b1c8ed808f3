//! Input as people send it.
//!
//! Bodies and queries are checked against the schemas that the OpenAPI document publishes, and
//! tidied on the way, so the types behind them need no parsing code of their own. A schema that
//! cannot be enforced, or that allows what its type cannot hold, is refused at start-up.

mod conform;
mod error;
mod excerpt;
mod extremes;
mod file;
mod from_schema;
mod json;
mod shape;
mod syntax;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use self::conform::InputSource;
pub(crate) use self::error::InputError;
pub(crate) use self::excerpt::excerpt;
pub(crate) use self::file::File;
use self::json::Members;
pub(crate) use self::shape::NULL_CLEARS;
use self::shape::{Kind, Shape};
pub(crate) use self::syntax::decode;
use super::Schemas;

pub(crate) const LARGEST_BODY: usize = 16 * 1024;

/// Turns a body or a query into a `T`.
pub(crate) struct Reader<T> {
    shape: Shape,
    reads: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned> Reader<T> {
    /// For a request that takes no fields, so that none is ignored.
    pub(crate) const OF_NOTHING: Self =
        Self { shape: Shape::Plain(Vec::new()), reads: PhantomData };

    /// Fails with a sentence for whoever wrote the schema.
    pub(crate) fn for_body(schema: &Value, schemas: &Schemas) -> Result<Self, String> {
        let shape = from_schema::shape_of(schema, schemas)?;
        for extreme in extremes::of_object(&shape) {
            T::deserialize(&extreme).map_err(|cause| {
                format!("its schema allows {extreme}, but its type does not: {cause}. Give each number a range, as in #[schema(minimum = 0, maximum = 8)]")
            })?;
        }
        Ok(Self { shape, reads: PhantomData })
    }

    pub(crate) fn for_query(schema: &Value, schemas: &Schemas) -> Result<Self, String> {
        let reader = Self::for_body(schema, schemas)?;
        let is_nested = |kind: &Kind| match kind {
            Kind::List { item, .. } => !matches!(**item, Kind::Id),
            other => matches!(other, Kind::Object(_)),
        };
        match &reader.shape {
            Shape::Plain(fields) if !fields.iter().any(|field| is_nested(&field.kind)) => {
                Ok(reader)
            }
            _ => Err("a query cannot hold an object, or a list of anything but ids".to_owned()),
        }
    }

    pub(crate) fn accepts_nothing(&self) -> bool {
        matches!(&self.shape, Shape::Plain(fields) if fields.iter().all(|field| !field.required))
    }

    pub(crate) fn read_body(&self, bytes: &[u8]) -> Result<T, InputError> {
        self.read(&json::members_of_body(&decode(bytes, "body")?)?, "", InputSource::Body)
    }

    pub(crate) fn read_query(&self, query: &str) -> Result<T, InputError> {
        let pairs = pairs_of(query, &self.shape)?;
        let members = pairs.iter().map(|(name, value)| (name.clone(), &**value));
        self.read(&members.collect(), "", InputSource::Query)
    }

    fn read(
        &self,
        members: &Members<'_>,
        within: &str,
        source: InputSource,
    ) -> Result<T, InputError> {
        let tidied = conform::object(members, &self.shape, within, source)?;
        // Only a type with checks of its own refuses what fits its shape.
        serde_json::from_value(tidied).map_err(|cause| {
            let cause = excerpt(&cause.to_string());
            InputError::invalid_as_a_whole(format!("A {source} is not valid: {cause}"))
        })
    }
}

/// A parameter with an empty value counts as left out. A list has commas, or is repeated.
fn pairs_of(query: &str, shape: &Shape) -> Result<Vec<(String, Box<RawValue>)>, InputError> {
    let is_list = |name: &str| {
        shape
            .fields()
            .iter()
            .any(|field| field.name == name && matches!(field.kind, Kind::List { .. }))
    };
    let (mut pairs, mut lists) = (Vec::new(), BTreeMap::<_, Vec<String>>::new());
    for (name, value) in form_urlencoded::parse(query.as_bytes()).into_owned() {
        if is_list(&name) {
            let items = value.split([',', ' ', '\n']).filter(|item| !item.is_empty());
            lists.entry(name).or_default().extend(items.map(str::to_owned));
        } else {
            pairs.push((name, Value::from(Some(value).filter(|text| !text.is_empty()))));
        }
    }
    let lists = lists.into_iter().map(|(name, items)| (name, Value::from(items)));
    let pairs =
        pairs.into_iter().chain(lists).map(|(name, value)| Ok((name, to_raw_value(&value)?)));
    pairs
        .collect::<serde_json::Result<Vec<_>>>()
        .map_err(|cause| InputError::malformed(cause.to_string()))
}
