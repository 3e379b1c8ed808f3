//! What the player is told.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::soldier::{Abilities, SoldierId};

/// Something that happened on the battlefield.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// By soldier id, a letter for each step: `N`, `E`, `S`, `W`, or `-` for staying.
    Marched { paths: Vec<String> },
    /// Two enemies met, and the march has halted.
    Conflict { row: u8, col: u8, blue: SoldierId, red: SoldierId },
    /// The rolls are the deciding ones, and `gained` is what the winner absorbed.
    Fought { winner: SoldierId, loser: SoldierId, blue_roll: u8, red_roll: u8, gained: Abilities },
    /// The two parted unhurt.
    Fled { blue: SoldierId, red: SoldierId },
}
