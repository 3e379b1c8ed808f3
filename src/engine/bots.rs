//! How computer players take part.

use serde::{Deserialize, Serialize};

use super::{Data, Dice, Record, Rules, RulesVersion, Seat};

/// The computer players of one game. Whatever they remember is saved with it.
pub trait Bots<R: Rules>: Data + Default {
    /// The players of a new game. If they play differently under each version of the rules, keep `version`.
    #[must_use]
    fn start(_version: RulesVersion) -> Self {
        Self::default()
    }

    /// Plays the turn of the seat that the setup gave to `Controller::Bot(name)`. It is called again
    /// for as long as the turn is a computer's. `dice` are not those of the rules, and reveal nothing of them.
    fn play_turn(&mut self, name: &str, turn: &mut BotTurn<'_, R>, dice: &mut Dice);
}

/// For a mode whose every seat is a person's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct NoBots;

impl<R: Rules> Bots<R> for NoBots {
    fn play_turn(&mut self, _: &str, _: &mut BotTurn<'_, R>, _: &mut Dice) {}
}

/// A ready computer player, which picks any of its legal actions with equal chance. It quits only
/// when it has no other.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RandomBot;

impl<R: Rules> Bots<R> for RandomBot {
    fn play_turn(&mut self, _: &str, turn: &mut BotTurn<'_, R>, dice: &mut Dice) {
        turn.attempt(dice.pick(&turn.legal_actions()).unwrap_or(R::QUIT));
    }
}

/// Rules that tell some computer seats more than their view, by design.
pub(crate) trait Briefing: Rules {
    type Facts<'a>;

    /// `None` for a seat that must make do with its view.
    fn brief(&self, seat: Seat) -> Option<Self::Facts<'_>>;
}

/// A computer seat's access to the game. It cannot read the state: it sees its own view, and its
/// actions are checked as a person's are.
///
/// The computer seats may take 50,000 turns and attempts in reply to one action. Past that, the
/// person's action fails and nothing is saved.
pub struct BotTurn<'a, R: Rules> {
    pub(super) seat: Seat,
    pub(super) state: &'a mut R,
    pub(super) dice: &'a mut Dice,
    pub(super) record: &'a mut Record<R>,
    pub(super) tries_left: &'a mut u32,
}

impl<R: Rules> BotTurn<'_, R> {
    /// The seat that is being played.
    #[must_use]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What that seat sees now.
    #[must_use]
    pub fn view(&self) -> R::View {
        self.state.view(self.seat)
    }

    /// What it may do now, apart from quitting.
    #[must_use]
    pub fn legal_actions(&self) -> Vec<R::Action> {
        let menu = self.is_on().then(|| self.state.menu(self.seat)).into_iter().flatten();
        menu.filter(|action| self.state.check(self.seat, action).is_ok()).collect()
    }

    /// Whether it is still this seat's turn.
    #[must_use]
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

    pub(crate) fn briefing(&self) -> Option<R::Facts<'_>>
    where
        R: Briefing,
    {
        self.state.brief(self.seat)
    }
}
