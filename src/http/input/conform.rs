//! Checking values against a shape, and putting each into its one plain form.

use serde_json::{Map, Value};
use uuid::Uuid;

use super::shape::{Field, Kind, Shape, TAG};
use super::{Members, excerpt};
use crate::http::problem::Problem;

#[derive(Debug, Clone, Copy, strum::Display)]
pub(super) enum Source {
    #[strum(to_string = "field")]
    Body,
    #[strum(to_string = "parameter")]
    Query,
}

/// The members as an object that fits the shape. Nulls are left out, so they take their defaults.
pub(super) fn members(members: Members, shape: &Shape, source: Source) -> Result<Value, Problem> {
    let fields = match shape {
        Shape::Plain(fields) => fields,
        Shape::Tagged(variants) => variant(&members, variants)?,
    };
    let mut tidied = Map::new();
    for (name, value) in members {
        let Some(field) = fields.iter().find(|field| field.name == name) else {
            return Err(unknown(&name, fields, source));
        };
        let value = if value.is_null() { value } else { field.kind.conform(&value, &name)? };
        if tidied.insert(name, value).is_some() {
            let name = &field.name;
            return Err(Problem::invalid(name, format!("`{name}` is given twice. Give it once.")));
        }
    }
    tidied.retain(|_, value| !value.is_null());
    match fields.iter().find(|field| field.required && !tidied.contains_key(&field.name)) {
        Some(field) => Err(missing(&field.name, &field.kind)),
        None => Ok(tidied.into()),
    }
}

fn variant<'a>(
    members: &Members,
    variants: &'a [(String, Vec<Field>)],
) -> Result<&'a [Field], Problem> {
    let given = members.iter().find(|(name, value)| name == TAG && !value.is_null());
    let named = given.and_then(|(_, value)| variants.iter().find(|(word, _)| is_word(value, word)));
    named.map(|(_, fields)| &fields[..]).ok_or_else(|| {
        let words = Kind::Word(variants.iter().map(|(word, _)| word.clone()).collect());
        let misspelled =
            members.iter().find(|(name, _)| name != TAG && name.trim().eq_ignore_ascii_case(TAG));
        match (given, misspelled) {
            (Some((_, value)), _) => words.mismatch(value, TAG),
            (None, Some((name, _))) => Problem::invalid(
                excerpt(name),
                format!("There is no field `{}`. Write it as `{TAG}`.", excerpt(name)),
            ),
            (None, None) => missing(TAG, &words),
        }
    })
}

impl Kind {
    fn conform(&self, value: &Value, path: &str) -> Result<Value, Problem> {
        let tidied = match self {
            Self::Flag => flag(value).map(Value::from),
            Self::Whole(range) => {
                whole(value).filter(|number| range.contains(number)).map(Value::from)
            }
            Self::Id => value
                .as_str()
                .and_then(|id| Uuid::parse_str(id.trim()).ok())
                .map(|id| id.to_string().into()),
            Self::Word(words) => {
                words.iter().find(|word| is_word(value, word)).map(|word| word[..].into())
            }
            Self::Text { length, or_whole } => {
                let digits = || whole(value).filter(|_| *or_whole).map(|number| number.to_string());
                let text = value.as_str().map(str::to_owned).or_else(digits);
                let fits = |text: &String| {
                    length.as_ref().is_none_or(|l| l.contains(&count(text.chars())))
                };
                text.filter(fits).map(Value::from)
            }
            Self::List { item, length } => {
                let items = value.as_array().filter(|items| length.contains(&count(items.iter())));
                let conform = |(index, value)| item.conform(value, &format!("{path}[{index}]"));
                items.map(|items| items.iter().enumerate().map(conform).collect()).transpose()?
            }
        };
        tidied.ok_or_else(|| self.mismatch(value, path))
    }

    fn mismatch(&self, value: &Value, path: &str) -> Problem {
        let found = match (self, value) {
            // It may be a password, which is never repeated.
            (Self::Text { .. }, Value::String(text)) => {
                format!("{} characters long", text.chars().count())
            }
            (Self::Text { or_whole: false, .. }, Value::Number(_)) => "a number".to_owned(),
            (_, Value::Array(items)) => format!("a list of {}", items.len()),
            (_, Value::Object(_)) => "an object".to_owned(),
            _ => excerpt(&value.to_string()),
        };
        Problem::invalid(path, format!("`{path}` is {found}, but it must be {self}."))
    }
}

fn missing(name: &str, kind: &Kind) -> Problem {
    Problem::invalid(name, format!("`{name}` is missing or null. It must be {kind}."))
}

fn unknown(name: &str, fields: &[Field], source: Source) -> Problem {
    let name = excerpt(name);
    let names: Vec<&str> = fields.iter().map(|field| field.name.as_str()).collect();
    let known = match names[..] {
        [] => "This request takes none.".to_owned(),
        _ => format!("The {source}s here are: {}.", names.join(", ")),
    };
    Problem::invalid(&name, format!("There is no {source} `{name}`. {known}"))
}

fn is_word(value: &Value, word: &str) -> bool {
    value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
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

fn count(items: impl Iterator) -> i64 {
    items.count().try_into().unwrap_or(i64::MAX)
}
