//! The choices that a game is created with.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::hero::HeroId;
use crate::engine::{self, Example};

/// The language of the story and the riddles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Es,
}

/// The choices that a game is created with.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Setup {
    pub hero: HeroId,
    pub language: Language,
}

impl engine::Setup for Setup {
    const PERSONAL: &'static [&'static str] = &["hero", "language"];

    fn examples() -> Vec<Example> {
        vec![
            Example::new(
                "juan",
                "Juan el Valiente, in English",
                r#"{"hero":"juan","language":"en"}"#,
            ),
            Example::new(
                "maria",
                "María la Fiera, in Spanish",
                r#"{"hero":"maria","language":"es"}"#,
            ),
            Example::new(
                "seeded",
                "The same riddles and dice every time (unranked)",
                r#"{"seed":"hola"}"#,
            ),
        ]
    }
}
