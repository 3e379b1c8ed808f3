//! The plaza variant: a duel for the four cells in the middle of the map.

use super::board::{self, Board, Cell, Subtype};
use super::economy::Gold;
use super::ending::Reason;
use super::{Event, Ruler, Vecindad};
use crate::engine::{Dice, Events, Position, Seat};

pub(crate) const PLAZA: [Position; 4] =
    [Position::new(9, 9), Position::new(9, 10), Position::new(10, 9), Position::new(10, 10)];
pub(crate) const CROWNS_TO_WIN: u8 = 8;
pub(crate) const PLAZA_ROUNDS: u16 = 100;
/// Makes up for moving second.
const SECOND_SEATS_GOLD: Gold = Gold::whole(1);

impl Vecindad {
    /// A new game for two, whose cities are equally many steps from the plaza.
    pub(crate) fn on_the_plaza(rulers: &[Ruler], max_rounds: u16, dice: &mut Dice) -> Self {
        let (board, cities) = loop {
            let (mut board, cities) = board::generate(rulers.len(), dice);
            for cell in PLAZA {
                board[cell].subtype = Subtype::Plain;
            }
            let steps: Vec<_> = cities.iter().map(|&city| steps_to_plaza(&board, city)).collect();
            if steps.iter().all(|&each| each.is_some() && each == steps[0]) {
                break (board, cities);
            }
        };
        let mut game = Self::seated(rulers, board, cities, max_rounds);
        game.crowns = Some([0; 2]);
        game.empire_mut(Seat(1)).gold += SECOND_SEATS_GOLD;
        game
    }

    /// `None` in a game with no plaza.
    pub(super) fn crowns(&self, seat: Seat) -> Option<u8> {
        self.crowns?.get(seat.index()).copied()
    }

    pub(super) fn is_plaza(&self, at: Position) -> bool {
        self.crowns.is_some() && PLAZA.contains(&at)
    }

    /// At the start of a turn: a hero that has the plaza to itself gains a crown.
    pub(super) fn crown_the_holder(&mut self, events: &mut Events<Event>) {
        let seat = self.turn.seat;
        let present =
            self.empires().filter(|(_, empire)| empire.hero.is_some_and(|at| self.is_plaza(at)));
        let is_alone = present.map(|(there, _)| there).eq([seat]);
        let Some(crowns) = self.crowns.as_mut().filter(|_| is_alone) else { return };
        crowns[seat.index()] += 1;
        let crowns = crowns[seat.index()];
        events.announce(Event::CrownGained { seat, crowns });
        if crowns == CROWNS_TO_WIN {
            self.finish(Reason::Crowned);
        }
    }

    /// Those who are alive, less any who have fewer crowns than another of them.
    pub(super) fn leaders(&self) -> Vec<Seat> {
        let most = self.living().map(|(seat, _)| self.crowns(seat)).max().flatten();
        self.living().map(|(seat, _)| seat).filter(|&seat| self.crowns(seat) == most).collect()
    }
}

pub(super) fn steps_to_plaza(board: &Board, from: Position) -> Option<u16> {
    let distances = board.distances(from, Cell::is_passable);
    PLAZA.into_iter().filter_map(|cell| distances[cell]).min()
}
