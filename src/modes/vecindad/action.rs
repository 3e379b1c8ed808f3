//! What a seat can do, and why it may not.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::economy::{Gold, Item, MAX_MINES};
use crate::engine::{self, Direction, Figures};

/// One thing that a seat does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Once a turn: a die of 1-3 gives that many steps.
    Roll,
    /// Takes one step. Stepping onto a rival's hero starts a battle; onto its city, destroys it.
    Move { direction: Direction },
    /// Buys all of `quantity` or none, anywhere on the map.
    Buy {
        item: Item,
        #[serde(default = "default_quantity")]
        #[schema(default = default_quantity, minimum = 1, maximum = 1000)]
        quantity: u32,
    },
    /// Gives up any steps left. The computer seats then play.
    EndTurn,
    /// After a defeat, lets the computer seats play on for this many rounds, or to the end.
    Watch {
        #[serde(default = "default_watch")]
        #[schema(default = default_watch, minimum = 1, maximum = 100)]
        rounds: u16,
    },
    /// Gives up the game. Allowed out of turn too.
    Quit,
}

impl Action {
    pub const fn buy_one(item: Item) -> Self {
        Self::Buy { item, quantity: default_quantity() }
    }
}

const fn default_quantity() -> u32 {
    1
}

pub(super) const fn default_watch() -> u16 {
    100
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("You already rolled a {0} this turn. You can roll again after end_turn.")]
    AlreadyRolled(u8),
    #[error("You have no steps yet. Roll first.")]
    NotRolled,
    #[error("You have no steps left this turn. You can still buy, or end_turn.")]
    NoStepsLeft,
    #[error("The cell to the {0} is occupied. No step was spent: choose another direction.")]
    Blocked(Direction),
    #[error("You can own {MAX_MINES} mines and have {owned}, so you cannot buy {quantity} more.")]
    MineLimit { owned: u32, quantity: u32 },
    #[error("{quantity} {item}{} {cost} gold and you have {gold}.", if *.quantity == 1 { " costs" } else { "s cost" })]
    NotEnoughGold { item: Item, quantity: u32, cost: Gold, gold: Gold },
    #[error("You are still in the game. Only an eliminated seat can watch.")]
    StillAlive,
    #[error("You have been eliminated. You can watch the computer seats play on, or quit.")]
    WatchOrQuit,
    #[error("You have been eliminated, and the others play on without you.")]
    Eliminated,
}

impl engine::Refusal for Refusal {
    const CODES: &'static [&'static str] = &[
        "already_rolled",
        "no_steps_left",
        "blocked",
        "mine_limit",
        "not_enough_gold",
        "wrong_action",
    ];

    fn code(&self) -> &'static str {
        match self {
            Self::AlreadyRolled(_) => "already_rolled",
            Self::NotRolled | Self::NoStepsLeft => "no_steps_left",
            Self::Blocked(_) => "blocked",
            Self::MineLimit { .. } => "mine_limit",
            Self::NotEnoughGold { .. } => "not_enough_gold",
            Self::StillAlive | Self::WatchOrQuit | Self::Eliminated => "wrong_action",
        }
    }

    fn figures(&self) -> Option<Figures> {
        match *self {
            Self::MineLimit { .. } => Some(Figures::Limit(MAX_MINES.into())),
            Self::NotEnoughGold { cost, gold, .. } => {
                Some(Figures::Shortfall { cost, available: gold })
            }
            _ => None,
        }
    }
}
