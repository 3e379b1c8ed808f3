//! Where a database is.

use std::fmt;

/// A path or a URL, as the operator gave it.
#[derive(Debug, Clone)]
pub(crate) struct Location(pub(super) String);

impl From<&str> for Location {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the database {:?}", self.0)
    }
}
