//! Why the rules turn an action down.

use std::fmt::{Debug, Display};

use super::Figures;

/// Why an action is refused. Its `Display` is a sentence for the player, and its code is for
/// programs. The server answers with a 409.
pub trait Refusal: Debug + Display + PartialEq + Send {
    /// Every code that [`Refusal::code`] can give, for the OpenAPI document.
    const CODES: &'static [&'static str];

    /// A word in `snake_case`, such as `cell_taken`.
    fn code(&self) -> &'static str;

    /// The numbers in the sentence, for the browser client's translations.
    #[doc(hidden)]
    fn figures(&self) -> Option<Figures> {
        None
    }
}

/// A ready refusal: a sentence for the player, with the code `illegal_action`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Illegal(pub &'static str);

const ILLEGAL_ACTION: &str = "illegal_action";

impl Refusal for Illegal {
    const CODES: &'static [&'static str] = &[ILLEGAL_ACTION];

    fn code(&self) -> &'static str {
        ILLEGAL_ACTION
    }
}
