//! What a schema accepts, in a form that is quick to check and easy to put into words.

use std::fmt;
use std::ops::RangeInclusive;

use serde_json::Value;

use crate::engine::Figures;

/// The field that says which variant an object is.
pub(super) const TAG: &str = "type";

/// Marks the schema of a field whose null takes a value away.
pub(crate) const NULL_CLEARS: &str = "x-null-clears";

/// An object.
#[derive(Debug)]
pub(super) enum Shape {
    Plain(Vec<Field>),
    /// The fields depend on the word in [`TAG`].
    Tagged(Vec<(String, Vec<Field>)>),
}

impl Shape {
    /// None of an object whose fields depend on its tag.
    pub fn fields(&self) -> &[Field] {
        if let Self::Plain(fields) = self { fields } else { &[] }
    }
}

#[derive(Debug)]
pub(super) struct Field {
    pub name: String,
    pub required: bool,
    /// Required, yet null in its schema: the server lists it so, for the client to fill in.
    pub is_blank: bool,
    /// Null takes away what is there, so it differs from leaving the field out.
    pub null_clears: bool,
    pub kind: Kind,
}

#[derive(Debug)]
pub(super) enum Kind {
    Flag,
    Whole(RangeInclusive<i64>),
    Decimal(RangeInclusive<f64>),
    /// With `or_whole`, a whole number stands for the text of its digits.
    Text {
        length: Length,
        or_whole: bool,
    },
    Id,
    Day,
    Moment,
    /// Words or whole numbers.
    OneOf(Vec<Value>),
    List {
        item: Box<Kind>,
        length: Length,
    },
    Object(Shape),
}

impl Kind {
    /// The bounds of its value or its length, if it has an upper one.
    pub fn bounds(&self) -> Option<Figures> {
        match self {
            Self::Whole(range) if *range.end() < i64::MAX => {
                Some(Figures::Range { minimum: *range.start(), maximum: *range.end() })
            }
            Self::Text { length, .. } | Self::List { length, .. } => {
                Figures::lengths(length.least, length.most?)
            }
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Length {
    pub least: usize,
    pub most: Option<usize>,
}

impl Length {
    pub fn allows(self, length: usize) -> bool {
        self.least <= length && self.most.is_none_or(|most| length <= most)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.most {
            Some(most) => write!(f, "{} to {most}", self.least),
            None => write!(f, "{} or more", self.least),
        }
    }
}

/// Completes "it must be ...".
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag => write!(f, "true or false"),
            Self::Whole(range) => {
                write!(f, "a whole number from {} to {}", range.start(), range.end())
            }
            Self::Decimal(range) => write!(f, "a number from {} to {}", range.start(), range.end()),
            Self::Text { length, .. } if *length == Length::default() => {
                write!(f, "a text in quotes")
            }
            Self::Text { length, or_whole } => {
                let or_whole = if *or_whole { " or a whole number" } else { "" };
                write!(f, "a text of {length} characters{or_whole}")
            }
            Self::Id => write!(f, "an id (a UUID)"),
            Self::Day => write!(f, "a date such as 2026-12-31, the year first"),
            Self::Moment => write!(
                f,
                "a date and a time with its zone, such as 2026-12-31T18:00:00Z or 2026-12-31T12:00:00-06:00"
            ),
            Self::OneOf(options) => {
                let bare = |option: &Value| {
                    option.as_str().map_or_else(|| option.to_string(), str::to_owned)
                };
                write!(f, "one of: {}", options.iter().map(bare).collect::<Vec<_>>().join(", "))
            }
            Self::List { item, length } => write!(f, "a list of {length} items, each {item}"),
            Self::Object(_) => write!(f, "an object, in braces"),
        }
    }
}
