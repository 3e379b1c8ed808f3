//! Places at the table, and who plays them.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

pub(crate) const MOST_SEATS: usize = 8;

/// A place at the table, counted from 0. The creator of a game has seat 0.
///
/// In an action it may be any of 0 to 7, so `check` must refuse one that the game does not have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

// The derive gives a newtype no bounds, which an action needs. The browser knows a seat by its title.
impl PartialSchema for Seat {
    fn schema() -> RefOr<Schema> {
        let schema = json!({
            "type": "integer",
            "format": "int32",
            "title": "Seat",
            "description": "A place at the table, counted from 0. The creator of a game has seat 0.",
            "minimum": 0,
            "maximum": MOST_SEATS - 1,
        });
        serde_json::from_value(schema).unwrap_or_default()
    }
}

impl ToSchema for Seat {}

impl Seat {
    /// Seat 0.
    pub const FIRST: Self = Self(0);

    /// The seats of a table for `count`, in order of play.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(count).map(Self)
    }

    /// The seat's number, for indexing a list with an item for each seat.
    #[must_use]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The seat after this one at a table for `count`. After the last comes the first.
    #[must_use]
    pub fn next(self, count: usize) -> Self {
        Self::all(count).nth(self.index() + 1).unwrap_or(Self::FIRST)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// Who chooses a seat's actions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Controller {
    /// A person.
    Human,
    /// The mode's computer player, under this name.
    Bot(&'static str),
}

impl Controller {
    pub(crate) fn bot_name(self) -> Option<&'static str> {
        match self {
            Self::Human => None,
            Self::Bot(name) => Some(name),
        }
    }
}
