//! What a schema accepts, in a form that is quick to check and easy to put into words.

use std::fmt;
use std::ops::RangeInclusive;

use serde_json::Value;

use crate::http::openapi::Schemas;

/// The field that says which kind of action a body is.
pub(super) const TAG: &str = "type";
/// JavaScript rounds whole numbers beyond this.
const LARGEST_WHOLE: i64 = (1 << 53) - 1;

/// A whole body or query.
#[derive(Debug)]
pub(crate) enum Shape {
    Plain(Vec<Field>),
    /// The fields depend on the word in [`TAG`].
    Tagged(Vec<(String, Vec<Field>)>),
}

#[derive(Debug)]
pub(crate) struct Field {
    pub(super) name: String,
    pub(super) required: bool,
    pub(super) kind: Kind,
}

#[derive(Debug)]
pub(super) enum Kind {
    Flag,
    Whole(RangeInclusive<i64>),
    Text { length: Option<RangeInclusive<i64>>, or_whole: bool },
    Id,
    Word(Vec<String>),
    List { item: Box<Kind>, length: RangeInclusive<i64> },
}

impl Shape {
    pub(super) const NOTHING: &Self = &Self::Plain(Vec::new());

    pub fn of(schema: &Value, schemas: &Schemas) -> Self {
        let fields = |object: &Value| -> Vec<Field> {
            let properties = schemas.properties(object).into_iter();
            properties
                .map(|property| Field {
                    kind: Kind::of(&property.schema, schemas),
                    name: property.name,
                    required: property.required,
                })
                .collect()
        };
        let Some(variants) = schemas.resolve(schema)["oneOf"].as_array() else {
            return Self::Plain(fields(schema));
        };
        let variants = variants.iter().map(|variant| {
            let word = &schemas.resolve(variant)["properties"][TAG]["enum"][0];
            (word.as_str().unwrap_or_default().to_owned(), fields(variant))
        });
        Self::Tagged(variants.collect())
    }

    pub fn may_be_empty(&self) -> bool {
        matches!(self, Self::Plain(fields) if fields.iter().all(|field| !field.required))
    }

    /// Whether a whole number in this field stands for the text of its digits.
    pub(super) fn reads_number_as_text(&self, name: &str) -> bool {
        let does = |field: &Field| {
            field.name == name && matches!(field.kind, Kind::Text { or_whole: true, .. })
        };
        matches!(self, Self::Plain(fields) if fields.iter().any(does))
    }
}

impl Kind {
    fn of(schema: &Value, schemas: &Schemas) -> Self {
        let schema = schemas.resolve(Schemas::without_null(schema));
        let is = |name: &str| {
            schema["type"] == name
                || schema["type"].as_array().is_some_and(|all| all.contains(&name.into()))
        };
        let range = |low: &str, high: &str, most: i64| {
            schema[low].as_i64().unwrap_or(0)..=schema[high].as_i64().unwrap_or(most)
        };
        if let Some(words) = schema["enum"].as_array() {
            Self::Word(words.iter().filter_map(Value::as_str).map(str::to_owned).collect())
        } else if schema["format"] == "uuid" {
            Self::Id
        } else if is("boolean") {
            Self::Flag
        } else if is("array") {
            let item = Box::new(Self::of(&schema["items"], schemas));
            Self::List { item, length: range("minItems", "maxItems", LARGEST_WHOLE) }
        } else if is("integer") && !is("string") {
            let most = if schema["format"] == "int32" { i32::MAX.into() } else { LARGEST_WHOLE };
            Self::Whole(range("minimum", "maximum", most))
        } else {
            let length = schema.get("maxLength").map(|_| range("minLength", "maxLength", 0));
            Self::Text { length, or_whole: is("integer") }
        }
    }
}

/// Completes "it must be ...".
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = |range: &RangeInclusive<i64>| format!("{} to {}", range.start(), range.end());
        match self {
            Self::Flag => write!(f, "true or false"),
            Self::Whole(range) => write!(f, "a whole number from {}", span(range)),
            Self::Text { length: None, .. } => write!(f, "a text in quotes"),
            Self::Text { length: Some(length), or_whole } => {
                let or_whole = if *or_whole { " or a whole number" } else { "" };
                write!(f, "a text of {} characters{or_whole}", span(length))
            }
            Self::Id => write!(f, "an id (a UUID)"),
            Self::Word(words) => write!(f, "one of: {}", words.join(", ")),
            Self::List { item, length } => {
                write!(f, "a list of {} items, each {item}", span(length))
            }
        }
    }
}
