//! How computer players take part.

use serde::{Deserialize, Serialize};

use super::data::Data;
use super::{Dice, Record, Rules, RulesVersion, Seat};

/// The computer players of one game. Whatever they remember is saved with it.
pub(crate) trait Bots<R: Rules>: Data + Default {
    /// The players of a new game. Where versions play differently, they keep what they need of `version`.
    fn start(_version: RulesVersion) -> Self {
        Self::default()
    }

    /// Plays the whole turn of the computer seat called `name`, and leaves the turn ended.
    fn play_turn(&mut self, name: &str, turn: &mut BotTurn<'_, R>, dice: &mut Dice);
}

/// For a mode whose every seat is a person's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct NoBots;

impl<R: Rules> Bots<R> for NoBots {
    fn play_turn(&mut self, _: &str, _: &mut BotTurn<'_, R>, _: &mut Dice) {}
}

/// Rules that tell some computer seats more than their view, by design.
pub(crate) trait Briefing: Rules {
    type Facts<'a>;

    /// `None` for a seat that must make do with its view.
    fn brief(&self, seat: Seat) -> Option<Self::Facts<'_>>;
}

/// A computer seat's hold on the game. It never reaches the state: it sees its own view and
/// briefing, and acts through the same checks as a person.
pub(crate) struct BotTurn<'a, R: Rules> {
    pub(super) seat: Seat,
    pub(super) state: &'a mut R,
    pub(super) dice: &'a mut Dice,
    pub(super) record: &'a mut Record<R>,
    pub(super) tries_left: &'a mut u32,
}

impl<R: Rules> BotTurn<'_, R> {
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn view(&self) -> R::View {
        self.state.view(self.seat)
    }

    /// Whether this seat can still act in this turn.
    pub fn is_on(&self) -> bool {
        *self.tries_left > 0 && self.state.to_act() == Some(self.seat)
    }

    /// Takes the action if the seat can still act and the rules allow it; says whether it did.
    pub fn attempt(&mut self, action: R::Action) -> bool {
        if !self.is_on() {
            return false;
        }
        *self.tries_left -= 1;
        let allowed = self.state.check(self.seat, &action).is_ok();
        if allowed {
            self.state.apply(self.seat, &action, self.dice, &mut self.record.events);
            self.record.replies.push((self.seat, action));
        }
        allowed
    }
}

impl<R: Briefing> BotTurn<'_, R> {
    pub fn briefing(&self) -> Option<R::Facts<'_>> {
        self.state.brief(self.seat)
    }
}
