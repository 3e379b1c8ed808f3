//! Why input was refused.

use crate::engine::Figures;

#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
pub(crate) struct InputError {
    /// It is not JSON at all, as opposed to JSON that does not fit its schema.
    pub is_malformed: bool,
    /// The path of the field at fault, where there is one.
    pub field: Option<String>,
    /// What is wrong and what would be right, for whoever sent it.
    pub detail: String,
    pub figures: Option<Figures>,
}

impl InputError {
    pub fn invalid(field: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..Self::invalid_as_a_whole(detail) }
    }

    pub fn invalid_as_a_whole(detail: impl Into<String>) -> Self {
        Self { is_malformed: false, field: None, detail: detail.into(), figures: None }
    }

    pub fn malformed(detail: impl Into<String>) -> Self {
        Self { is_malformed: true, ..Self::invalid_as_a_whole(detail) }
    }

    pub fn with(self, figures: Option<Figures>) -> Self {
        Self { figures, ..self }
    }
}
