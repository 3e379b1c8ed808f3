//! Places at the table, and who plays them.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A place at the table, counted from 0. The creator of a game has seat 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub(crate) struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);

    /// The seats of a table for `count`, in order of play.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(count).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// Who chooses a seat's actions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Controller {
    Human,
    Bot(&'static str),
}

impl Controller {
    pub fn bot_name(self) -> Option<&'static str> {
        match self {
            Self::Human => None,
            Self::Bot(name) => Some(name),
        }
    }
}
