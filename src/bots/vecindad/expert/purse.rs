//! What to buy when the steps are done.

use super::Situation;
use super::rivals::{Foe, largest_possible_army};
use crate::engine::Position;
use crate::modes::vecindad::{Action, Item, MAX_MINES};

/// A rival whose army is this small a part of the most possible is not expected to strike from savings.
const SAFETY_FACTOR: u32 = 4;

impl Situation<'_> {
    /// The army that all the gold would make.
    pub(super) fn strength(&self) -> u32 {
        self.view.soldiers + self.affordable(Item::Soldier)
    }

    /// Whether losing a battle on this cell would end the game.
    pub(super) fn is_last_stand(&self, cell: Position) -> bool {
        self.view.city.is_none_or(|city| city == cell)
    }

    /// Brings the army up to `soldiers`, or as near as the gold allows.
    pub(super) fn recruit(&self, soldiers: u32) -> Option<Action> {
        buy(Item::Soldier, soldiers.min(self.strength()).saturating_sub(self.view.soldiers))
    }

    /// The guard that is needed, then mines. The rest is saved.
    pub(super) fn purchase(&self) -> Option<Action> {
        let threats = self.foes.iter().filter(|foe| foe.may_reach(self.hero));
        let guard = threats.map(|foe| self.guard_against(foe)).max().unwrap_or(0);
        let mines = self.affordable(Item::Mine).min(MAX_MINES - self.view.mines);
        self.recruit(guard).or_else(|| buy(Item::Mine, mines))
    }

    fn guard_against(&self, foe: &Foe) -> u32 {
        let (enough, is_growing) = (foe.likely_army + 1, self.view.mines < MAX_MINES);
        let beyond_doubt = largest_possible_army(self.view.round + 1) + 1;
        match (self.is_last_stand(self.hero), is_growing) {
            (true, false) => beyond_doubt,
            (true, true) if foe.hero.is_some() => beyond_doubt.min(SAFETY_FACTOR * enough),
            (true, true) if self.view.city.is_none() => enough,
            // Only the ground gained is at stake, which is not worth a guard that would lose.
            (false, false) if enough <= self.strength() => enough,
            _ => 0,
        }
    }

    pub(super) fn affordable(&self, item: Item) -> u32 {
        u32::try_from(self.view.gold.0 / item.price().0).unwrap_or(0)
    }
}

fn buy(item: Item, quantity: u32) -> Option<Action> {
    (quantity > 0).then_some(Action::Buy { item, quantity })
}
