//! The choices that a game is created with.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{self, Example};

/// The size of the battlefield. Any but 12 x 12 makes the game unranked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Setup {
    #[schema(minimum = 8, maximum = 30)]
    pub rows: u8,
    #[schema(minimum = 8, maximum = 30)]
    pub cols: u8,
}

impl Default for Setup {
    fn default() -> Self {
        Self { rows: 12, cols: 12 }
    }
}

impl engine::Setup for Setup {
    fn examples() -> Vec<Example> {
        vec![
            Example::new("standard", "A ranked game", r#"{"rows":12,"cols":12}"#),
            Example::new(
                "crowded",
                "A small field and a quick game (unranked)",
                r#"{"rows":8,"cols":8}"#,
            ),
            Example::new(
                "seeded",
                "The same squads and dice every time (unranked)",
                r#"{"seed":"hola"}"#,
            ),
        ]
    }

    fn is_standard(&self) -> bool {
        *self == Self::default()
    }
}
