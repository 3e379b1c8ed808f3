//! Request bodies for the API's documentation.

use std::borrow::Cow;

/// A request body that the server accepts as it is. Swagger UI offers it by name.
#[derive(Debug, Clone)]
pub struct Example {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) json: Cow<'static, str>,
}

impl Example {
    /// `name` is a word that is unique among its list, and `summary` says what the body does.
    #[must_use]
    pub const fn new(name: &'static str, summary: &'static str, json: &'static str) -> Self {
        Self { name, summary, json: Cow::Borrowed(json) }
    }
}
