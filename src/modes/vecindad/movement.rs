//! A hero's steps, and what they lead to.

use super::board::{Cell, Subtype};
use super::{Event, Refusal, Vecindad};
use crate::engine::{Direction, Events, Position, Seat};

impl Vecindad {
    pub(super) fn check_move(&self, hero: Position, direction: Direction) -> Result<(), Refusal> {
        if self.turn.die.is_none() {
            Err(Refusal::NotRolled)
        } else if self.turn.steps_left == 0 {
            Err(Refusal::NoStepsLeft)
        } else if self.is_blocked(hero.step(direction)) {
            Err(Refusal::Blocked(direction))
        } else {
            Ok(())
        }
    }

    pub(super) fn move_hero(
        &mut self,
        seat: Seat,
        direction: Direction,
        events: &mut Events<Event>,
    ) {
        let empire = self.empire_mut(seat);
        let Some(to) = empire.hero.map(|from| from.step(direction)) else { return };
        empire.hero = Some(to);
        empire.fog.clear(to);
        self.turn.steps_left -= 1;
        let onlookers = self.audience(|other| self.sees_hero(other, seat));
        events.tell(onlookers, Event::Moved { seat, row: to.row, col: to.col });

        if let Some(defender) = self.rival_hero_at(seat, to) {
            self.battle(seat, defender, to, events);
        } else if let Some(owner) = self.rival_city_at(seat, to) {
            self.destroy_city(owner, Some(seat), events);
        }
    }

    pub(super) fn destroy_city(
        &mut self,
        owner: Seat,
        by: Option<Seat>,
        events: &mut Events<Event>,
    ) {
        if let Some(city) = self.empire_mut(owner).city.take() {
            self.board[city].subtype = Subtype::SemiOccupied;
            events.announce(Event::CityDestroyed { seat: owner, by });
        }
    }

    pub(super) fn is_blocked(&self, at: Position) -> bool {
        !self.board.get(at).is_some_and(Cell::is_passable)
    }

    pub(super) fn rival_hero_at(&self, seat: Seat, at: Position) -> Option<Seat> {
        self.rivals(seat).find_map(|(rival, empire)| (empire.hero == Some(at)).then_some(rival))
    }

    pub(super) fn rival_city_at(&self, seat: Seat, at: Position) -> Option<Seat> {
        self.rivals(seat).find_map(|(rival, empire)| (empire.city == Some(at)).then_some(rival))
    }
}
