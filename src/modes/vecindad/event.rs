//! What seats are told.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::economy::{Gold, Item};
use crate::engine::Seat;

/// Something that happened, as far as your fog let you see it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// You rolled for steps.
    Rolled { seat: Seat, value: u8 },
    /// You bought something.
    Bought { seat: Seat, item: Item, quantity: u32, cost: Gold },
    /// The round ended and paid you this much.
    Income { seat: Seat, gold: Gold },
    /// A hero entered this cell.
    Moved { seat: Seat, row: u8, col: u8 },
    /// Two heroes fought. `winner` is null on a tie.
    Battle {
        attacker: Seat,
        defender: Seat,
        attacker_soldiers: u32,
        defender_soldiers: u32,
        #[schema(required)]
        winner: Option<Seat>,
        row: u8,
        col: u8,
    },
    /// A hero went back to its city with no soldiers.
    SentHome { seat: Seat },
    /// A seat's turn is over.
    TurnEnded { seat: Seat },
    /// A seat lost its city. `by` is null if it quit.
    CityDestroyed {
        seat: Seat,
        #[schema(required)]
        by: Option<Seat>,
    },
    /// A seat is out of the game.
    Eliminated { seat: Seat },
    /// A hero began its turn alone on the plaza, and now has this many crowns.
    CrownGained { seat: Seat, crowns: u8 },
}

impl Event {
    /// A hundred watched rounds are told by their turning points alone.
    pub(super) fn is_worth_watching(&self) -> bool {
        matches!(self, Self::Battle { .. } | Self::CityDestroyed { .. } | Self::Eliminated { .. })
    }
}
