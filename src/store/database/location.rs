//! Where a database is.

use std::fmt;
use std::path::{Path, PathBuf};

use super::OpenError;
use super::dialect::{Dialect, sqlite};

/// A path or a URL, as the operator gave it. It has no `Debug`, since it may hold a password.
#[derive(Clone)]
pub(crate) struct Location(String);

impl Location {
    pub(in crate::store) fn dialect(&self) -> Dialect {
        let scheme = self.0.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
        if matches!(scheme.as_deref(), Some("postgres" | "postgresql")) {
            Dialect::Postgres
        } else {
            Dialect::Sqlite
        }
    }

    /// Fails for PostgreSQL, whose backups are not made by Tablero.
    pub fn file(&self) -> Result<PathBuf, OpenError> {
        match self.dialect() {
            Dialect::Sqlite => sqlite::file_of(&self.0),
            Dialect::Postgres => Err(OpenError::NeedsPgDump),
        }
    }

    pub fn is_on_a_server(&self) -> bool {
        self.dialect() == Dialect::Postgres
    }

    pub fn may_hold_password(&self) -> bool {
        sqlite::is_for_a_server(&self.0)
    }

    pub(super) fn text(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Location {
    fn from(text: &str) -> Self {
        Self(text.trim().to_owned())
    }
}

impl From<&Path> for Location {
    fn from(file: &Path) -> Self {
        // With `./` before it, a relative path cannot be taken for a URL.
        Self(Path::new(".").join(file).to_string_lossy().into_owned())
    }
}

/// Shows no part of a server's URL: in a mistyped one, the password could be anywhere.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dialect() {
            Dialect::Postgres => f.write_str("the PostgreSQL database"),
            Dialect::Sqlite if self.may_hold_password() => f.write_str("the database"),
            Dialect::Sqlite => write!(f, "the database {:?}", self.0),
        }
    }
}
