//! Fights with villains.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::hero::{Attribute, Attributes, Hero};
use super::{Event, Stats};
use crate::engine::{Chance, Dice, Events};

const DIE: RangeInclusive<u8> = 1..=6;
const GROWTH: u8 = 1;
const BOLD_GROWTH: u8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Villain {
    pub attributes: Attributes,
    pub attacks_with: Attribute,
}

impl Villain {
    pub fn attack(attributes: Attributes, dice: &mut Dice) -> Self {
        Self { attributes, attacks_with: dice.one_of(Attribute::BOTH) }
    }

    /// The chance that an attribute of this value beats the attack.
    pub fn chance_to_beat(self, value: u8) -> Chance {
        let totals = DIE.flat_map(|first| DIE.map(move |second| value + first + second));
        Chance::share(totals.map(|total| total > self.force()))
    }

    /// The hero wins if the attribute plus two dice is greater than the attack. Says whether they did.
    pub fn fight(
        self,
        hero: &mut Hero,
        attribute: Attribute,
        stats: &mut Stats,
        dice: &mut Dice,
        events: &mut Events<Event>,
    ) -> bool {
        let own = &mut hero.attributes;
        let dice = [dice.roll(DIE), dice.roll(DIE)];
        let (total, against) = (own[attribute] + dice[0] + dice[1], self.force());
        let won = total > against;
        let bold = won && attribute == self.attacks_with && own[attribute] < own[attribute.other()];
        if bold {
            own.0 = own.0.map(|value| value + BOLD_GROWTH);
        } else if won {
            own[attribute] += GROWTH;
        }
        stats.fights_won += u32::from(won);
        stats.fights_lost += u32::from(!won);
        stats.bold_wins += u32::from(bold);
        events.announce(Event::Fought { attribute, dice, total, against, won, bold });
        won
    }

    fn force(self) -> u8 {
        self.attributes[self.attacks_with]
    }
}
