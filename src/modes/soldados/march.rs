//! Marching: each living soldier in turn takes a random step.

use super::field::Ground;
use super::{Conflict, Event, Reason, Soldados, SoldierId, Squad};
use crate::engine::{Dice, Direction, Events, Position};

pub(super) const LAST_ROUND: u16 = 2000;

impl Soldados {
    /// Marches until a conflict, or until `rounds` rounds have ended.
    pub(super) fn advance(&mut self, rounds: u16, dice: &mut Dice, events: &mut Events<Event>) {
        let mut paths = vec![String::new(); self.soldiers.len()];
        let until_round = self.round.saturating_add(rounds);
        while self.conflict.is_none() && self.ended.is_none() && self.round < until_round {
            let next = self.roster().skip(self.stepped).find_map(|(id, s)| Some((id, s.position?)));
            if let Some((id, from)) = next {
                self.stepped = usize::from(id.0) + 1;
                paths[usize::from(id.0)].push(letter(self.step(id, from, dice)));
            } else {
                self.end_round();
            }
        }
        events.announce(Event::Marched { paths });
        if let Some(Conflict { at: Position { row, col }, blue, red }) = self.conflict {
            events.announce(Event::Conflict { row, col, blue, red });
        }
    }

    /// Steps to an open neighbour that holds no comrade, if there is one.
    fn step(&mut self, id: SoldierId, from: Position, dice: &mut Dice) -> Option<Direction> {
        let squad = id.squad();
        let is_free = |cell| {
            self.field.get(cell).is_some_and(Ground::is_open)
                && self.member_at(squad, cell).is_none()
        };
        let options: Vec<_> =
            Direction::ALL.into_iter().filter(|&way| is_free(from.step(way))).collect();
        let direction = dice.pick(&options)?;
        let at = from.step(direction);
        self.soldier_mut(id).position = Some(at);
        let pair = self.member_at(Squad::Blue, at).zip(self.member_at(Squad::Red, at));
        self.conflict = pair.map(|(blue, red)| Conflict { at, blue, red });
        Some(direction)
    }

    fn member_at(&self, squad: Squad, cell: Position) -> Option<SoldierId> {
        let mut there = self.roster().filter(|(_, soldier)| soldier.position == Some(cell));
        there.find_map(|(id, _)| (id.squad() == squad).then_some(id))
    }

    fn end_round(&mut self) {
        if self.round >= LAST_ROUND {
            self.ended = Some(Reason::RoundLimit);
        } else {
            self.round += 1;
            self.stepped = 0;
        }
    }
}

fn letter(step: Option<Direction>) -> char {
    match step {
        Some(Direction::North) => 'N',
        Some(Direction::East) => 'E',
        Some(Direction::South) => 'S',
        Some(Direction::West) => 'W',
        None => '-',
    }
}
