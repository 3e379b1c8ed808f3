//! The choices that a game is created with.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::hero::HeroId;
use crate::engine;

/// The language of the story and the riddles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Language {
    #[default]
    En,
    Es,
}

/// The choices that a game is created with.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub(crate) struct Setup {
    pub hero: HeroId,
    pub language: Language,
}

impl engine::Setup for Setup {
    const PERSONAL: &'static [&'static str] = &["hero", "language"];
}
