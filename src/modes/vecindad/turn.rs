//! Turns and rounds.

use serde::{Deserialize, Serialize};

use super::ending::Reason;
use super::{Event, Refusal, Vecindad};
use crate::engine::{Audience, Dice, Events, Seat};

pub(crate) const LONGEST_ROLL: u8 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub seat: Seat,
    pub die: Option<u8>,
    pub steps_left: u8,
}

impl Turn {
    pub fn of(seat: Seat) -> Self {
        Self { seat, die: None, steps_left: 0 }
    }

    pub fn check_roll(self) -> Result<(), Refusal> {
        self.die.map_or(Ok(()), |die| Err(Refusal::AlreadyRolled(die)))
    }

    pub fn roll(&mut self, dice: &mut Dice, events: &mut Events<Event>) {
        let value = dice.roll(1..=LONGEST_ROLL);
        self.die = Some(value);
        self.steps_left = value;
        events.tell(Audience::only(self.seat), Event::Rolled { seat: self.seat, value });
    }
}

impl Vecindad {
    /// Passes the turn to the next living seat. After the last one, the round ends.
    pub(super) fn end_turn(&mut self, events: &mut Events<Event>) {
        let seat = self.turn.seat;
        events.announce(Event::TurnEnded { seat });
        let later = self.first_living(|other| other > seat);
        if later.is_none() {
            self.pay_income(events);
            if self.round >= self.max_rounds {
                return self.finish(Reason::RoundLimit);
            }
            self.round += 1;
        }
        self.turn = Turn::of(later.or_else(|| self.first_living(|_| true)).unwrap_or(seat));
        self.pause_for_spectator();
        self.crown_the_holder(events);
    }

    fn first_living(&self, fits: impl Fn(Seat) -> bool) -> Option<Seat> {
        self.living().map(|(seat, _)| seat).find(|&seat| fits(seat))
    }
}
