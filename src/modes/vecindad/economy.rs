//! Gold: earning it and spending it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::empire::Empire;
use super::{Event, Refusal, Vecindad};
use crate::engine::{Audience, Events, Seat, Tenths};

pub(crate) type Gold = Tenths;

pub(super) const STARTING_GOLD: Gold = Gold::whole(3);
pub(super) const STARTING_MINES: u32 = 1;
pub(crate) const MAX_MINES: u32 = STARTING_MINES + 10;
const SOLDIER_PRICE: Gold = Gold::whole(3);
const MINE_PRICE: Gold = Gold::whole(6);
const MINE_YIELD: Gold = Gold::whole(1);
const SOLDIER_UPKEEP: Gold = Gold::parts(1);

/// A soldier costs 3 gold and 0.1 a round. A mine costs 6 and yields 1 a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Item {
    Soldier,
    Mine,
}

impl Item {
    pub fn price(self) -> Gold {
        match self {
            Self::Soldier => SOLDIER_PRICE,
            Self::Mine => MINE_PRICE,
        }
    }
}

impl Empire {
    /// Gold gained at the end of a round. Upkeep can cancel it, but never creates debt.
    pub fn income(&self) -> Gold {
        if !self.is_alive() {
            return Gold::ZERO;
        }
        (MINE_YIELD * self.mines).saturating_sub(SOLDIER_UPKEEP * self.soldiers)
    }

    pub fn check_purchase(&self, item: Item, quantity: u32) -> Result<(), Refusal> {
        if item == Item::Mine && self.mines.saturating_add(quantity) > MAX_MINES {
            return Err(Refusal::MineLimit { owned: self.mines, quantity });
        }
        let cost = item.price() * quantity;
        if cost > self.gold {
            return Err(Refusal::NotEnoughGold { item, quantity, cost, gold: self.gold });
        }
        Ok(())
    }
}

impl Vecindad {
    pub(super) fn buy(
        &mut self,
        seat: Seat,
        item: Item,
        quantity: u32,
        events: &mut Events<Event>,
    ) {
        let cost = item.price() * quantity;
        let empire = self.empire_mut(seat);
        empire.gold = empire.gold - cost;
        match item {
            Item::Soldier => empire.soldiers += quantity,
            Item::Mine => empire.mines += quantity,
        }
        empire.stats.largest_army = empire.stats.largest_army.max(empire.soldiers);
        events.tell(Audience::only(seat), Event::Bought { seat, item, quantity, cost });
    }

    pub(super) fn pay_income(&mut self, events: &mut Events<Event>) {
        let empires = Seat::all(self.empires.len()).zip(&mut self.empires);
        for (seat, empire) in empires.filter(|(_, empire)| empire.is_alive()) {
            let gold = empire.income();
            empire.gold += gold;
            empire.stats.gold_collected += gold;
            events.tell(Audience::only(seat), Event::Income { seat, gold });
        }
    }
}
