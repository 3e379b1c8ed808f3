//! Battles between heroes. No dice are rolled.

use std::cmp::Ordering;

use super::{Event, Vecindad};
use crate::engine::{Audience, Events, Position, Seat};

impl Vecindad {
    /// More soldiers wins and keeps the difference. Whoever does not win retreats.
    pub(super) fn battle(
        &mut self,
        attacker: Seat,
        defender: Seat,
        at: Position,
        events: &mut Events<Event>,
    ) {
        self.turn.steps_left = 0;
        let attacker_soldiers = self.empire(attacker).soldiers;
        let defender_soldiers = self.empire(defender).soldiers;
        let (winner, beaten): (_, &[Seat]) = match attacker_soldiers.cmp(&defender_soldiers) {
            Ordering::Greater => (Some(attacker), &[defender]),
            Ordering::Less => (Some(defender), &[attacker]),
            Ordering::Equal => (None, &[attacker, defender]),
        };
        // Both sides stand on the cell, so they are among those who see it.
        let witnesses = self.audience(|seat| self.sees_cell(seat, at));
        let Position { row, col } = at;
        events.tell(
            witnesses,
            Event::Battle {
                attacker,
                defender,
                attacker_soldiers,
                defender_soldiers,
                winner,
                row,
                col,
            },
        );

        if let (Some(winner), &[loser]) = (winner, beaten) {
            self.empire_mut(winner).soldiers = attacker_soldiers.abs_diff(defender_soldiers);
            self.empire_mut(winner).stats.battles_won += 1;
            self.empire_mut(loser).stats.battles_lost += 1;
            if self.empire(loser).city == Some(at) {
                self.destroy_city(loser, Some(winner), events);
            }
        }
        for &seat in beaten {
            self.retreat(seat, witnesses, events);
        }
        self.settle_battle(events);
    }

    /// A hero returns to its city with no soldiers, or is eliminated for want of one.
    fn retreat(&mut self, seat: Seat, witnesses: Audience, events: &mut Events<Event>) {
        let empire = self.empire_mut(seat);
        if empire.city.is_none() {
            return self.eliminate(seat, events);
        }
        empire.hero = empire.city;
        empire.soldiers = 0;
        events.tell(witnesses, Event::SentHome { seat });
    }
}
