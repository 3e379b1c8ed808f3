//! Where to step: a search of every path that this turn's roll allows, which is at most 84.

use super::Situation;
use super::map::Distances;
use super::rivals::{Foe, Hero, largest_possible_army};
use crate::engine::{Dice, Direction, Position};
use crate::modes::vecindad::{Action, LONGEST_ROLL, MAX_MINES};

// What things are worth, where a step towards the nearest goal is worth `STEP`.
const STEP: i32 = 10;
const ELIMINATION: i32 = 10_000;
const CITY: i32 = 2_000;
const INTERCEPTION: i32 = 300;
const CERTAIN_DEATH: i32 = 6_000;
/// How many soldiers a rival with every mine buys in a turn.
const RECRUITS_PER_TURN: u32 = 4;
/// A rival this close to the city is taken to be going there.
const ALARM_DISTANCE: i32 = 8;
const SAFE_DISTANCE: i32 = 8;

struct Search<'a> {
    situation: &'a Situation<'a>,
    goals: Vec<Distances>,
}

impl Situation<'_> {
    /// The first step of the best path, or the soldiers that it needs. `None` if it is best to stay.
    pub(super) fn next_step(&self, dice: &mut Dice) -> Option<Action> {
        let steps = self.view.steps_left.checked_sub(1)?;
        let goals = self.goals().into_iter().map(|goal| self.map.distances_to(goal)).collect();
        let search = Search { situation: self, goals };
        let mut directions = Direction::ALL;
        dice.shuffle(&mut directions);
        let options = directions
            .into_iter()
            .filter_map(|way| Some((search.enter(self.hero.step(way), steps)?, way)));
        let (_, direction) = options
            .filter(|&(worth, _)| worth > search.stop(self.hero))
            .max_by_key(|&(worth, _)| worth)?;
        let army = self.foe_at(self.hero.step(direction)).map_or(0, |(_, hero)| hero.soldiers + 1);
        self.recruit(army).or(Some(Action::Move { direction }))
    }

    /// Known cities, places where the others may be, and heroes that can be finished off.
    fn goals(&self) -> Vec<Position> {
        let cities = self.foes.iter().filter_map(|foe| foe.city);
        let is_a_city_missing = self.foes.iter().any(|foe| foe.has_city && foe.city.is_none());
        let sites = self.map.unexplored_sites().filter(|_| is_a_city_missing);
        let homeless = self.foes.iter().filter(|foe| !foe.has_city).filter_map(|foe| foe.hero);
        let prey = homeless.filter(|hero| hero.soldiers < self.strength()).map(|hero| hero.at);
        cities.chain(sites).chain(prey).collect()
    }

    fn foe_at(&self, cell: Position) -> Option<(&Foe, Hero)> {
        self.foes.iter().find_map(|foe| Some((foe, foe.hero.filter(|hero| hero.at == cell)?)))
    }
}

impl Search<'_> {
    /// The worth of the best path through `cell`, with `steps` to go on from there.
    fn enter(&self, cell: Position, steps: u8) -> Option<i32> {
        let Situation { map, foes, .. } = self.situation;
        if !map.may_enter(cell) {
            return None;
        }
        if let Some((foe, hero)) = self.situation.foe_at(cell) {
            return self.attack(foe, hero);
        }
        if foes.iter().any(|foe| foe.city == Some(cell)) {
            return Some(CITY + i32::from(steps));
        }
        let onward = steps.checked_sub(1).into_iter().flat_map(|steps| {
            Direction::ALL.into_iter().filter_map(move |way| self.enter(cell.step(way), steps))
        });
        // Each step costs a little, and a hidden cell a little more: it may turn out to be blocked.
        Some(onward.fold(self.stop(cell), i32::max) - 1 - i32::from(map.is_hidden(cell)))
    }

    /// `None` for a battle that cannot be won.
    fn attack(&self, foe: &Foe, hero: Hero) -> Option<i32> {
        let situation @ Situation { view, .. } = self.situation;
        let threatens_home =
            view.city.is_none_or(|city| foe.distance(city).is_some_and(|d| d <= ALARM_DISTANCE));
        let gain = if foe.is_cornered() {
            ELIMINATION
        } else if threatens_home {
            INTERCEPTION
        } else if view.mines == MAX_MINES && hero.soldiers < view.soldiers {
            STEP
        } else {
            -INTERCEPTION
        };
        (hero.soldiers < situation.strength()).then(|| gain + self.progress(hero.at))
    }

    /// The worth of ending the turn on `cell`.
    fn stop(&self, cell: Position) -> i32 {
        self.progress(cell)
            - self.situation.foes.iter().map(|foe| self.danger(foe, cell)).sum::<i32>()
    }

    fn progress(&self, cell: Position) -> i32 {
        -STEP * self.goals.iter().map(|goal| goal.from(cell)).min().unwrap_or(0)
    }

    fn danger(&self, foe: &Foe, cell: Position) -> i32 {
        let situation = self.situation;
        let is_last_stand = situation.is_last_stand(cell);
        let (Some(hero), Some(distance)) = (foe.hero, foe.distance(cell)) else { return 0 };
        let with_savings = largest_possible_army(situation.view.round + 1);
        if !is_last_stand
            || with_savings.max(hero.soldiers + RECRUITS_PER_TURN) < situation.strength()
        {
            return 0;
        }
        let faces = i32::from(LONGEST_ROLL);
        let rolls_that_reach = (faces + 1 - distance).max(0);
        let is_outmatched = hero.soldiers >= situation.strength();
        let unease = if is_outmatched { 2 * STEP * (SAFE_DISTANCE - distance).max(0) } else { 0 };
        CERTAIN_DEATH * rolls_that_reach / faces + unease
    }
}
