//! Vecindad's computer seats.

pub(crate) mod arena;
mod classic;
mod duellist;
mod expert;
mod planner;
mod saver;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::duellist::DUELLISTS;
use self::expert::Expert;
use crate::engine::{BotTurn, Bots, Dice, Mode, Seat};
use crate::modes::vecindad::{Action, Ruler, Vecindad};

/// The computer seats of one game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Emperors {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    experts: BTreeMap<Seat, Expert>,
}

impl Mode for Vecindad {
    type Bots = Emperors;
}

impl Bots<Vecindad> for Emperors {
    fn play_turn(&mut self, name: &str, turn: &mut BotTurn<'_, Vecindad>, dice: &mut Dice) {
        if name == <&str>::from(Ruler::Expert) {
            // Every action spends steps or gold, so the turn ends.
            let expert = self.experts.entry(turn.seat()).or_default();
            while turn.is_on() && turn.attempt(expert.choose(&turn.view(), dice)) {}
        } else if let Some(mines) = planner::mines_wanted(name) {
            planner::play(turn, mines);
        } else if let Some(script) = DUELLISTS.iter().find(|script| script.name == name) {
            script.play(turn);
        } else if name == saver::SAVER {
            saver::play(turn);
        } else {
            classic::play(turn, dice);
        }
        turn.attempt(Action::EndTurn);
    }
}
