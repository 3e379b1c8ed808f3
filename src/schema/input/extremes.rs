//! The boundary values of a shape. A type that holds all of them holds what lies between.

use jiff::Timestamp;
use jiff::civil::Date;
use serde_json::{Map, Value};
use uuid::Uuid;

use super::shape::{Field, Kind, Length, Shape};

/// Stands in for any length beyond it.
const LONG: usize = 64;

/// Each field at each of its edges, with the required ones beside it.
pub(super) fn of_object(shape: &Shape) -> Vec<Value> {
    match shape {
        Shape::Plain(fields) => of_fields(fields),
        Shape::Tagged(variants) => {
            variants.iter().flat_map(|(_, fields)| of_fields(fields)).collect()
        }
    }
}

fn of_fields(fields: &[Field]) -> Vec<Value> {
    let entries = |field: &Field| {
        let name = field.name.clone();
        of(&field.kind).into_iter().map(move |value| (name.clone(), value))
    };
    let required = fields.iter().filter(|field| field.required);
    let least: Map<String, Value> = required.filter_map(|field| entries(field).next()).collect();
    let varied = fields
        .iter()
        .flat_map(entries)
        .map(|entry| least.clone().into_iter().chain([entry]).collect());
    [Value::from(least.clone())].into_iter().chain(varied).collect()
}

fn of(kind: &Kind) -> Vec<Value> {
    match kind {
        Kind::Flag => vec![false.into(), true.into()],
        Kind::Whole(range) => vec![(*range.start()).into(), (*range.end()).into()],
        Kind::Decimal(range) => vec![(*range.start()).into(), (*range.end()).into()],
        Kind::Text { length, .. } => ends(*length).map(|length| "x".repeat(length).into()).into(),
        Kind::Id => vec![Uuid::nil().to_string().into()],
        Kind::Day => vec![Date::MAX.to_string().into()],
        Kind::Moment => vec![Timestamp::MAX.to_string().into()],
        Kind::OneOf(options) => options.clone(),
        Kind::List { item, length } => {
            let lists = |item: Value| ends(*length).map(|length| vec![item.clone(); length].into());
            of(item).into_iter().flat_map(lists).collect()
        }
        Kind::Object(shape) => of_object(shape),
    }
}

fn ends(Length { least, most }: Length) -> [usize; 2] {
    [least, most.unwrap_or(LONG).min(LONG).max(least)]
}
