//! Vecindad's computer seats.

mod classic;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::engine::{BotTurn, Bots, Dice};
use crate::modes::vecindad::{Action, Vecindad};

/// The computer seats of one game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Emperors {}

impl Bots<Vecindad> for Emperors {
    fn play_turn(&mut self, _name: &str, turn: &mut BotTurn<'_, Vecindad>, dice: &mut Dice) {
        classic::play(turn, dice);
        turn.attempt(Action::EndTurn);
    }
}
