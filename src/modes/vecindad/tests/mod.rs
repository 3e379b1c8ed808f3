//! Each rule and refusal, on scenes that are set up by hand.

mod battles;
mod board;
mod economy;
mod endings;
mod fog;
mod plaza;
mod turns;

use super::board::Terrain;
use super::economy::Gold;
use super::*;
use crate::engine::Direction::{East, North, South, West};
use crate::engine::{Outcome, Position, Refusal as _};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const D: Seat = Seat(3);
const DUEL: [Ruler; 2] = [Ruler::Human, Ruler::Classic];
const TRIO: [Ruler; 3] = [Ruler::Human, Ruler::Classic, Ruler::Classic];

const fn at(row: u8, col: u8) -> Position {
    Position::new(row, col)
}

const fn go(direction: Direction) -> Action {
    Action::Move { direction }
}

const fn buy(item: Item, quantity: u32) -> Action {
    Action::Buy { item, quantity }
}

/// An open field with cities at (2,2), (2,17), (17,2) and (17,17), in the order of the seats.
fn scene(rulers: &[Ruler]) -> Vecindad {
    let mut game = Vecindad::new(rulers, 2000, &mut Dice::for_rules("scene"));
    game.board =
        Board::filled(SIZE, SIZE, Cell { terrain: Terrain::Grass, subtype: Subtype::Plain });
    for (empire, city) in game.empires.iter_mut().zip(CITY_SITES) {
        *empire = Empire::new(empire.ruler, city);
        game.board[city].subtype = Subtype::Castle;
    }
    game
}

impl Vecindad {
    fn place(&mut self, seat: Seat, cell: Position, soldiers: u32) {
        let empire = self.empire_mut(seat);
        (empire.hero, empire.soldiers) = (Some(cell), soldiers);
        empire.fog.clear(cell);
    }

    fn give_steps(&mut self, seat: Seat, steps: u8) {
        self.turn = Turn { seat, die: Some(steps), steps_left: steps };
    }

    fn play(&mut self, seat: Seat, action: Action) -> Events<Event> {
        self.check(seat, &action).unwrap();
        let mut events = Events::default();
        self.apply(seat, &action, &mut Dice::for_rules("play"), &mut events);
        events
    }

    fn refusal(&self, seat: Seat, action: Action) -> &'static str {
        self.check(seat, &action).unwrap_err().code()
    }

    /// Each seat ends its turn until the round is over or the game stops.
    fn pass_round(&mut self) -> Events<Event> {
        let (round, mut events) = (self.round, Events::default());
        while let Some(seat) = self.to_act().filter(|_| self.round == round) {
            events.append(self.play(seat, Action::EndTurn));
        }
        events
    }

    /// One hero, with two steps in hand, steps east onto another at (10,10).
    fn attack(&mut self, attacker: (Seat, u32), defender: (Seat, u32)) -> Events<Event> {
        self.place(attacker.0, at(10, 9), attacker.1);
        self.place(defender.0, at(10, 10), defender.1);
        self.give_steps(attacker.0, 2);
        self.play(attacker.0, go(East))
    }

    fn raze(&mut self, seat: Seat) {
        self.destroy_city(seat, None, &mut Events::default());
    }

    fn outcomes(&self) -> Vec<Option<Outcome>> {
        self.empires().map(|(seat, _)| self.verdict(seat).map(|verdict| verdict.outcome)).collect()
    }
}
