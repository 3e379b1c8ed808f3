//! An opponent that plays to win. It is handed its seat's view and nothing else, so it cannot cheat.
//!
//! In the plaza variant it follows `plaza.rs`. In conquest, its plan rests on three facts of the rules:
//!
//! - A mine pays for itself in six rounds, so mines come first, while the hero scouts for cities.
//! - Gold costs no maintenance, cannot be lost in battle, and turns into soldiers anywhere. So it saves,
//!   rolls, and buys an army only when that army wins a battle in the same turn.
//! - A defeat is cheap unless it is the last. Then it keeps out of the reach of a rival that may
//!   have saved more, even if that means a draw, and where it cannot, pays for all the guard it can.

mod conquest;
mod map;
mod paths;
mod plaza;
mod purse;
mod rivals;

use serde::{Deserialize, Serialize};

use self::map::Map;
use self::rivals::{Foe, Memory};
use crate::engine::{Dice, Position};
use crate::modes::vecindad::{Action, View};

/// One expert seat, with what it remembers of earlier views.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Expert(Memory);

/// What the expert makes of one view.
struct Situation<'a> {
    view: &'a View,
    hero: Position,
    map: Map,
    foes: Vec<Foe>,
}

impl Expert {
    /// The next action of this turn.
    pub fn choose(&mut self, view: &View, dice: &mut Dice) -> Action {
        let Some(hero) = view.hero else { return Action::EndTurn };
        self.0.observe(view);
        if view.die.is_none() {
            return Action::Roll;
        }
        let map = Map::read(&view.board);
        let situation = Situation { view, hero, foes: self.0.foes(view, &map), map };
        let action = if view.plaza.is_some() {
            let duel = situation.duel(self.0.rounds_since_a_rout(view));
            situation.next_step(|| &duel, dice).or_else(|| duel.purchase())
        } else {
            situation.next_step(|| situation.conquest(), dice).or_else(|| situation.purchase())
        };
        let action = action.unwrap_or(Action::EndTurn);
        if action == Action::EndTurn {
            self.0.rest(hero, view.soldiers);
        }
        action
    }
}
