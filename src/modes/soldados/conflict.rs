//! Two enemies in one cell: the odds, the fight and the flight.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Event, Reason, Soldados, SoldierId};
use crate::engine::{Chance, Dice, Position, Tenths};

const FIGHT_DIE: RangeInclusive<u8> = 1..=20;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Conflict {
    pub at: Position,
    pub blue: SoldierId,
    pub red: SoldierId,
}

impl Soldados {
    /// Blue's share of the pairs of rolls that decide the fight.
    pub(super) fn blue_win_chance(&self, conflict: Conflict) -> Chance {
        let compare = self.comparison(conflict);
        let pairs = FIGHT_DIE.flat_map(|blue| FIGHT_DIE.map(move |red| (blue, red)));
        Chance::share(pairs.map(compare).filter(|order| order.is_ne()).map(Ordering::is_gt))
    }

    /// Each adds a die to its power, again while the totals are equal. The lower total dies.
    pub(super) fn fight(&mut self, conflict: Conflict, dice: &mut Dice) -> Event {
        let compare = self.comparison(conflict);
        let ((blue_roll, red_roll), winner, loser) = loop {
            let rolls = (dice.roll(FIGHT_DIE), dice.roll(FIGHT_DIE));
            match compare(rolls) {
                Ordering::Greater => break (rolls, conflict.blue, conflict.red),
                Ordering::Less => break (rolls, conflict.red, conflict.blue),
                Ordering::Equal => {}
            }
        };
        self.soldier_mut(loser).position = None;
        let spoils = self.soldier(loser).abilities;
        let gained = self.soldier_mut(winner).abilities.absorb(spoils);
        self.soldier_mut(winner).wins += 1;
        if self.alive(loser.squad()) == 0 {
            self.ended = Some(Reason::SquadDestroyed);
        }
        Event::Fought { winner, loser, blue_roll, red_roll, gained }
    }

    pub(super) fn flee(&mut self, Conflict { blue, red, .. }: Conflict) -> Event {
        self.flees += 1;
        Event::Fled { blue, red }
    }

    /// How blue's total compares with red's, for blue's roll and red's.
    fn comparison(&self, conflict: Conflict) -> impl Fn((u8, u8)) -> Ordering + use<> {
        let [blue, red] =
            [conflict.blue, conflict.red].map(|id| self.soldier(id).abilities.power());
        move |(blue_roll, red_roll)| {
            (blue + Tenths::whole(blue_roll.into())).cmp(&(red + Tenths::whole(red_roll.into())))
        }
    }
}
