//! How computer players take part.

use serde::{Deserialize, Serialize};

use super::rules::Data;
use super::{Dice, Record, Rules, Seat};

/// The computer players of one game. Whatever they remember is saved with it.
pub(crate) trait Bots<R: Rules>: Data + Default {
    /// Plays the whole turn of the computer seat called `name`, and leaves the turn ended.
    fn play_turn(&mut self, name: &str, turn: &mut BotTurn<'_, R>, dice: &mut Dice);
}

/// For a mode whose every seat is a person's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct NoBots;

impl<R: Rules> Bots<R> for NoBots {
    fn play_turn(&mut self, _: &str, _: &mut BotTurn<'_, R>, _: &mut Dice) {}
}

/// A computer seat's hold on the game. It acts through the same checks as a person.
pub(crate) struct BotTurn<'a, R: Rules> {
    pub(super) seat: Seat,
    pub(super) state: &'a mut R,
    pub(super) dice: &'a mut Dice,
    pub(super) record: &'a mut Record<R>,
}

impl<R: Rules> BotTurn<'_, R> {
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The state, whose fields are private to its mode.
    pub fn state(&self) -> &R {
        self.state
    }

    /// Whether it is still this seat's turn.
    pub fn is_on(&self) -> bool {
        self.state.to_act() == Some(self.seat)
    }

    /// Takes the action if it is still this seat's turn and the rules allow it; says whether it did.
    pub fn attempt(&mut self, action: R::Action) -> bool {
        let allowed = self.is_on() && self.state.check(self.seat, &action).is_ok();
        if allowed {
            self.state.apply(self.seat, &action, self.dice, &mut self.record.events);
            self.record.replies.push((self.seat, action));
        }
        allowed
    }
}
