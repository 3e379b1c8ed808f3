//! Validating values against a shape, and normalising them.

use jiff::Timestamp;
use jiff::civil::Date;
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use uuid::Uuid;

use super::error::InputError;
use super::excerpt::excerpt;
use super::json::{self, Members};
use super::shape::{Field, Kind, Shape, TAG};

#[derive(Debug, Clone, Copy, strum::Display)]
pub(super) enum InputSource {
    #[strum(to_string = "field")]
    Body,
    #[strum(to_string = "parameter")]
    Query,
}

/// The members as an object that fits the shape. A null that clears nothing is left out, and so
/// takes its default.
/// `within` leads to the object, as in `moves[2].`, and is empty at the top.
pub(super) fn object(
    members: &Members<'_>,
    shape: &Shape,
    within: &str,
    source: InputSource,
) -> Result<Value, InputError> {
    let fields = match shape {
        Shape::Plain(fields) => fields,
        Shape::Tagged(variants) => variant(members, variants, within)?,
    };
    let mut tidied = Map::new();
    for (name, raw) in members {
        let Some(field) = fields.iter().find(|field| field.name == *name) else {
            let known: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
            return Err(unknown(within, name, &known, source));
        };
        let path = format!("{within}{name}");
        let value = if is_null(raw) { Value::Null } else { conform(&field.kind, raw, &path)? };
        if tidied.insert(name.clone(), value).is_some() {
            return Err(repeated(&path));
        }
    }
    let null_clears =
        |name: &str| fields.iter().any(|field| field.null_clears && field.name == name);
    tidied.retain(|name, value| !value.is_null() || null_clears(name));
    match fields.iter().find(|field| field.required && !tidied.contains_key(&field.name)) {
        Some(Field { name, kind, is_blank: true, .. }) => {
            let path = format!("{within}{name}");
            Err(InputError::invalid(
                &path,
                format!(
                    "`{path}` is missing or null. `legal_actions` leaves it for you to fill in, with {kind}."
                ),
            ))
        }
        Some(field) => Err(missing(&format!("{within}{}", field.name), &field.kind)),
        None => Ok(tidied.into()),
    }
}

fn variant<'a>(
    members: &Members<'_>,
    variants: &'a [(String, Vec<Field>)],
    within: &str,
) -> Result<&'a [Field], InputError> {
    let given = members.iter().find(|(name, raw)| name == TAG && !is_null(raw));
    let given = given.map(|(_, raw)| value_of(raw));
    let named =
        given.as_ref().and_then(|value| variants.iter().find(|(word, _)| is_word(value, word)));
    named.map(|(_, fields)| &fields[..]).ok_or_else(|| {
        let words = Kind::OneOf(variants.iter().map(|(word, _)| word[..].into()).collect());
        let misspelled =
            members.iter().find(|(name, _)| name != TAG && name.trim().eq_ignore_ascii_case(TAG));
        match (given, misspelled) {
            (Some(value), _) => mismatch(&words, &value, &format!("{within}{TAG}")),
            (None, Some((name, _))) => {
                let path = format!("{within}{}", excerpt(name));
                InputError::invalid(
                    &path,
                    format!("There is no field `{path}`. Write it as `{TAG}`."),
                )
            }
            (None, None) => missing(&format!("{within}{TAG}"), &words),
        }
    })
}

fn conform(kind: &Kind, raw: &RawValue, path: &str) -> Result<Value, InputError> {
    let value = &match kind {
        Kind::Text { or_whole: true, .. } => {
            digits_of(raw).map_or_else(|| value_of(raw), Value::from)
        }
        _ => value_of(raw),
    };
    let tidied = match kind {
        Kind::Flag => flag(value).map(Value::from),
        Kind::Whole(range) => whole(value).filter(|number| range.contains(number)).map(Value::from),
        Kind::Decimal(range) => {
            decimal(value).filter(|number| range.contains(number)).map(Value::from)
        }
        Kind::Id => rewritten(value, Uuid::parse_str),
        Kind::Day => rewritten(value, |day| Date::strptime("%Y-%m-%d", day)),
        Kind::Moment => rewritten(value, str::parse::<Timestamp>),
        Kind::OneOf(options) => options.iter().find(|option| is_option(value, option)).cloned(),
        Kind::Text { length, or_whole } => {
            let digits = || whole(value).filter(|_| *or_whole).map(|number| number.to_string());
            let text = value.as_str().map(str::to_owned).or_else(digits);
            text.filter(|text| length.allows(text.chars().count())).map(Value::from)
        }
        Kind::List { item, length } => {
            let items = serde_json::from_str::<Vec<&RawValue>>(raw.get()).ok();
            let items = items.filter(|items| length.allows(items.len()));
            let each = |(index, raw)| conform(item, raw, &format!("{path}[{index}]"));
            items.map(|items| items.into_iter().enumerate().map(each).collect()).transpose()?
        }
        Kind::Object(shape) => {
            let each = |members| object(&members, shape, &format!("{path}."), InputSource::Body);
            json::members(raw.get()).map(each).transpose()?
        }
    };
    tidied.ok_or_else(|| mismatch(kind, value, path))
}

fn mismatch(kind: &Kind, value: &Value, path: &str) -> InputError {
    let found = match (kind, value) {
        // It may be a password, which is never repeated.
        (Kind::Text { .. }, Value::String(text)) => {
            format!("{} characters long", text.chars().count())
        }
        (Kind::Text { or_whole: false, .. }, Value::Number(_)) => "a number".to_owned(),
        (_, Value::Array(items)) => format!("a list of {}", items.len()),
        (_, Value::Object(_)) => "an object".to_owned(),
        _ => excerpt(&value.to_string()),
    };
    InputError::invalid(path, format!("`{path}` is {found}, but it must be {kind}."))
        .with(kind.bounds())
}

fn missing(name: &str, kind: &Kind) -> InputError {
    InputError::invalid(name, format!("`{name}` is missing or null. It must be {kind}."))
        .with(kind.bounds())
}

pub(super) fn repeated(path: &str) -> InputError {
    InputError::invalid(path, format!("`{path}` is given twice. Give it once."))
}

pub(super) fn unknown(within: &str, name: &str, names: &[&str], source: InputSource) -> InputError {
    let name = &format!("{within}{}", excerpt(name));
    let known = match names {
        [] => "This request takes none.".to_owned(),
        _ => format!("The {source}s here are: {}.", names.join(", ")),
    };
    InputError::invalid(name, format!("There is no {source} `{name}`. {known}"))
}

fn is_null(raw: &RawValue) -> bool {
    raw.get() == "null"
}

/// Without a final `.0`, which would make a long whole number a rounded one.
fn written(raw: &RawValue) -> &str {
    raw.get().strip_suffix(".0").unwrap_or(raw.get())
}

fn value_of(raw: &RawValue) -> Value {
    serde_json::from_str(written(raw)).unwrap_or_default()
}

/// The digits of a whole number of any length.
fn digits_of(raw: &RawValue) -> Option<&str> {
    Some(written(raw))
        .filter(|text| text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_option(value: &Value, option: &Value) -> bool {
    match option.as_str() {
        Some(word) => is_word(value, word),
        None => whole(value).is_some_and(|number| *option == number),
    }
}

fn is_word(value: &Value, word: &str) -> bool {
    value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
}

/// A text in its normal form, if it is valid.
fn rewritten<T: ToString, E>(value: &Value, read: impl Fn(&str) -> Result<T, E>) -> Option<Value> {
    read(value.as_str()?.trim()).ok().map(|read| read.to_string().into())
}

fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.trim().to_ascii_lowercase().parse().ok())
}

/// `2`, `2.0` or `"2"`. Never `"1.000"`, which is a thousand to many people.
fn whole(value: &Value) -> Option<i64> {
    let text = match value {
        Value::Number(number) => &number.to_string(),
        Value::String(text) => text.trim(),
        _ => return None,
    };
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

/// `-1.5` or `"-1.5"`. Never `"1,5"`, whose comma may be a point or a separator.
fn decimal(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}
