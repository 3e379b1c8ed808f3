//! What the player is told.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::hero::{Attribute, Gift};
use super::levels::Level;

/// Something that happened on the road.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// `total` is the attribute plus the dice, and had to be greater than `against`.
    Fought { attribute: Attribute, dice: [u8; 2], total: u8, against: u8, won: bool, bold: bool },
    /// `value` is what you said, and `answer` what was right.
    Answered { value: u16, correct: bool, answer: u16 },
    /// The answer is one of these.
    Hinted { candidates: [u16; 3] },
    /// An ally added 1 to this.
    GiftAccepted { gift: Gift },
    /// The level is behind you.
    LevelCleared { level: Level },
}
