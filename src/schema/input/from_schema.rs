//! From a schema to its shape. Whatever a shape cannot express is an error, and never ignored.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::shape::{Field, Kind, Length, NULL_CLEARS, Shape, TAG};
use crate::schema::Schemas;

/// Keywords that allow and forbid nothing.
const NOTES: &[&str] = &[
    "default",
    "deprecated",
    "description",
    "discriminator",
    "example",
    "examples",
    "title",
    NULL_CLEARS,
];
/// JavaScript rounds whole numbers beyond this.
const LARGEST_WHOLE: i64 = (1 << 53) - 1;
/// Leaves room to count in small fractions exactly.
const LARGEST_DECIMAL: f64 = 1e9;

type Result<T> = std::result::Result<T, String>;

pub(super) fn shape_of(schema: &Value, schemas: &Schemas) -> Result<Shape> {
    match (Walk { schemas, within: &[] }).kind(schema)? {
        Kind::Object(shape) => Ok(shape),
        other => Err(format!("it must be an object, not {other}")),
    }
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    schemas: &'a Schemas,
    /// The named schemas that lead here.
    within: &'a [&'a Value],
}

impl Walk<'_> {
    fn kind(self, schema: &Value) -> Result<Kind> {
        let (not_null, referent) = (Schemas::without_null(schema), self.schemas.resolve(schema));
        let (kind, enforced): (_, &[&str]) = if not_null != schema {
            (self.kind(not_null)?, &["oneOf"])
        } else if referent != schema {
            if self.within.contains(&referent) {
                return Err("it holds itself".to_owned());
            }
            let within = &[self.within, &[referent]].concat();
            (Walk { within, ..self }.kind(referent)?, &["$ref"])
        } else if let Some(variants) = schema["oneOf"].as_array() {
            let variants = variants.iter().map(|variant| self.variant(variant));
            (Kind::Object(Shape::Tagged(variants.collect::<Result<_>>()?)), &["oneOf"])
        } else if let Some(parts) = schema["allOf"].as_array() {
            // Reversed, to put the fields of what is flattened in last.
            let parts =
                parts.iter().rev().map(|part| self.plain(part)).collect::<Result<Vec<_>>>()?;
            (Kind::Object(Shape::Plain(parts.into_iter().flatten().collect())), &["allOf"])
        } else {
            self.typed(schema)?
        };
        let mut keywords =
            schema.as_object().into_iter().flatten().map(|(keyword, _)| &keyword[..]);
        match keywords.find(|keyword| !enforced.contains(keyword) && !NOTES.contains(keyword)) {
            Some(keyword) => Err(format!("`{keyword}` cannot be enforced")),
            None => Ok(kind),
        }
    }

    /// With the keywords that the kind enforces.
    fn typed(self, schema: &Value) -> Result<(Kind, &'static [&'static str])> {
        const OF_NUMBERS: &[&str] = &["type", "format", "minimum", "maximum"];
        let types =
            schema["type"].as_array().map_or(std::slice::from_ref(&schema["type"]), Vec::as_slice);
        let types: Vec<&str> =
            types.iter().filter_map(Value::as_str).filter(|&name| name != "null").collect();
        let length = |least, most| {
            Result::Ok(Length { least: bound(schema, least, 0)?, most: bound(schema, most, None)? })
        };
        Ok(match (&types[..], schema["format"].as_str(), schema["enum"].as_array()) {
            (["string" | "integer"], None, Some(options)) => {
                (Kind::OneOf(options.clone()), &["type", "enum"])
            }
            (["boolean"], ..) => (Kind::Flag, &["type"]),
            (["integer"], format, _) => {
                let (least, most) = match format {
                    Some("int32") => (i32::MIN.into(), i32::MAX.into()),
                    _ => (-LARGEST_WHOLE, LARGEST_WHOLE),
                };
                (
                    Kind::Whole(bound(schema, "minimum", least)?..=bound(schema, "maximum", most)?),
                    OF_NUMBERS,
                )
            }
            (["number"], ..) => {
                let least = bound(schema, "minimum", -LARGEST_DECIMAL)?;
                (Kind::Decimal(least..=bound(schema, "maximum", LARGEST_DECIMAL)?), OF_NUMBERS)
            }
            (["string"], Some("uuid"), _) => (Kind::Id, &["type", "format"]),
            (["string"], Some("date"), _) => (Kind::Day, &["type", "format"]),
            (["string"], Some("date-time"), _) => (Kind::Moment, &["type", "format"]),
            (["string"] | ["string", "integer"], None | Some("password"), _) => {
                let (length, or_whole) =
                    (length("minLength", "maxLength")?, types.contains(&"integer"));
                (Kind::Text { length, or_whole }, &["type", "format", "minLength", "maxLength"])
            }
            (["array"], ..) => {
                let (item, length) =
                    (self.kind(&schema["items"])?.into(), length("minItems", "maxItems")?);
                (Kind::List { item, length }, &["type", "items", "minItems", "maxItems"])
            }
            (["object"], ..) => (
                Kind::Object(Shape::Plain(self.fields(schema)?)),
                &["type", "properties", "required"],
            ),
            _ => return Err(format!("{schema} cannot be enforced")),
        })
    }

    fn fields(self, object: &Value) -> Result<Vec<Field>> {
        let fields = self.schemas.properties(object).into_iter().map(|property| {
            let (name, required) = (property.name, property.required);
            let kind =
                self.kind(&property.schema).map_err(|cause| format!("in `{name}`, {cause}"))?;
            let may_be_null = property.schema["type"]
                .as_array()
                .is_some_and(|types| types.contains(&"null".into()))
                || *Schemas::without_null(&property.schema) != property.schema;
            let null_clears = property.schema[NULL_CLEARS] == true;
            Ok(Field { name, required, is_blank: required && may_be_null, null_clears, kind })
        });
        fields.collect()
    }

    fn plain(self, schema: &Value) -> Result<Vec<Field>> {
        match self.kind(schema)? {
            Kind::Object(Shape::Plain(fields)) => Ok(fields),
            other => Err(format!("a variant or a flattened part must be a struct, not {other}")),
        }
    }

    fn variant(self, schema: &Value) -> Result<(String, Vec<Field>)> {
        // utoipa gives a tuple variant the keywords of its field, on an object.
        let named = self.schemas.resolve(schema);
        if named["type"] == "object" && named.get("format").is_some() {
            return Err(format!(
                "give the variant {} named fields",
                named["properties"][TAG]["enum"][0]
            ));
        }
        let fields = self.plain(schema)?;
        let word = fields.iter().find_map(|field| match &field.kind {
            Kind::OneOf(words) if field.name == TAG && words.len() == 1 => words[0].as_str(),
            _ => None,
        });
        let word = word.ok_or(format!("its variants must be told apart by a `{TAG}` field"))?;
        Ok((word.to_owned(), fields))
    }
}

fn bound<T: DeserializeOwned>(schema: &Value, keyword: &str, otherwise: T) -> Result<T> {
    let given = schema.get(keyword).map(T::deserialize).transpose();
    given.map(|given| given.unwrap_or(otherwise)).map_err(|cause| format!("`{keyword}`: {cause}"))
}
