//! What the player can do, and why they may not.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine;

/// One order to the blue squad.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Marches until two enemies meet, or until this many rounds have ended.
    Advance {
        #[serde(default = "default_rounds")]
        #[schema(default = default_rounds, minimum = 1, maximum = 100)]
        rounds: u16,
    },
    /// Settles the conflict by dice. The loser dies.
    Fight,
    /// Leaves the conflict unhurt, for a point of the score.
    Flee,
    /// Gives up the game.
    Quit,
}

pub(super) const fn default_rounds() -> u16 {
    100
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("Two soldiers are in conflict. Fight or flee before you advance.")]
    InConflict,
    #[error("There is no conflict to fight or flee from. Advance until two enemies meet.")]
    NoConflict,
}

impl engine::Refusal for Refusal {
    const CODES: &'static [&'static str] = &["wrong_action"];

    fn code(&self) -> &'static str {
        "wrong_action"
    }
}
