//! What the hero can do, and why they may not.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::hero::{Attribute, Gift, INTELLIGENCE_PER_HINT, MOST_LIVES};
use crate::engine;

/// One thing that the hero does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Meets a villain's attack with this attribute plus two dice.
    Fight { attribute: Attribute },
    /// Answers a riddle. A wrong answer costs a life.
    Answer {
        /// Null only in `legal_actions`, where it is for you to fill in.
        #[schema(required, minimum = 0, maximum = 999)]
        value: Option<u16>,
    },
    /// Narrows a riddle's answer to three candidates.
    Hint,
    /// Takes an ally's gift.
    Accept { gift: Gift },
    /// Gives up the game.
    Quit,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("A villain is in your way. Fight, with strength or intelligence.")]
    FacingVillain,
    #[error("A riddle is waiting. Answer it, or ask for a hint.")]
    FacingRiddle,
    #[error("An ally is offering you a gift. Accept one.")]
    FacingAlly,
    #[error("You already have this riddle's hint. The answer is one of its candidates.")]
    AlreadyHinted,
    #[error("You have {MOST_LIVES} lives, which is the most. Accept strength or intelligence.")]
    FullOfLife,
    #[error(
        "You have no hints left. Every {INTELLIGENCE_PER_HINT} points of intelligence give one."
    )]
    NoHintsLeft,
}

impl engine::Refusal for Refusal {
    const CODES: &'static [&'static str] = &["wrong_action", "no_hints_left"];

    fn code(&self) -> &'static str {
        if *self == Self::NoHintsLeft { "no_hints_left" } else { "wrong_action" }
    }
}
