//! Where to step: a search of every path that this turn's roll allows, which is at most 84.

use super::Situation;
use super::rivals::{Foe, Hero};
use crate::engine::{Dice, Direction, Position};
use crate::modes::vecindad::Action;

/// Says what the end of a path is worth.
pub(super) trait Judge {
    /// Ending the turn on `cell`.
    fn stop(&self, cell: Position) -> i32;

    /// A battle that can be won.
    fn victory(&self, foe: &Foe, hero: Hero) -> i32;

    /// Destroying a city.
    fn city(&self) -> i32;

    /// Passing through `cell`, beside what its path ends in.
    fn passage(&self, _cell: Position) -> i32 {
        0
    }
}

impl Situation<'_> {
    /// The first step of the best path, or the soldiers that it needs. `None` if it is best to stay.
    pub(super) fn next_step<J: Judge>(
        &self,
        judge: impl FnOnce() -> J,
        dice: &mut Dice,
    ) -> Option<Action> {
        let (steps, judge) = (self.view.steps_left.checked_sub(1)?, &judge());
        let mut directions = Direction::ALL;
        dice.shuffle(&mut directions);
        let options = directions
            .into_iter()
            .filter_map(|way| Some((self.enter(judge, self.hero.step(way), steps)?, way)));
        let (_, direction) = options
            .filter(|&(worth, _)| worth > judge.stop(self.hero))
            .max_by_key(|&(worth, _)| worth)?;
        let army = self.foe_at(self.hero.step(direction)).map_or(0, |(_, hero)| hero.soldiers + 1);
        self.recruit(army).or(Some(Action::Move { direction }))
    }

    /// The worth of the best path through `cell`, with `steps` to go on from there.
    fn enter(&self, judge: &impl Judge, cell: Position, steps: u8) -> Option<i32> {
        if !self.map.may_enter(cell) {
            return None;
        }
        if let Some((foe, hero)) = self.foe_at(cell) {
            return (hero.soldiers < self.strength()).then(|| judge.victory(foe, hero));
        }
        if self.foes.iter().any(|foe| foe.city == Some(cell)) {
            return Some(judge.city() + i32::from(steps));
        }
        let onward = steps.checked_sub(1).into_iter().flat_map(|steps| {
            Direction::ALL
                .into_iter()
                .filter_map(move |way| self.enter(judge, cell.step(way), steps))
        });
        // Each step costs a little, and a hidden cell a little more: it may turn out to be blocked.
        let cost = 1 + i32::from(self.map.is_hidden(cell));
        Some(onward.fold(judge.stop(cell), i32::max) + judge.passage(cell) - cost)
    }

    fn foe_at(&self, cell: Position) -> Option<(&Foe, Hero)> {
        self.foes.iter().find_map(|foe| Some((foe, foe.hero.filter(|hero| hero.at == cell)?)))
    }
}
