//! What a path is worth in a game of conquest.

use super::Situation;
use super::map::Distances;
use super::paths::Judge;
use super::rivals::{Foe, Hero, largest_possible_army};
use crate::engine::Position;
use crate::modes::vecindad::{LONGEST_ROLL, MAX_MINES};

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

pub(super) struct Conquest<'a> {
    situation: &'a Situation<'a>,
    goals: Vec<Distances>,
}

impl Situation<'_> {
    pub(super) fn conquest(&self) -> Conquest<'_> {
        let goals = self.goals().into_iter().map(|goal| self.map.distances_to(goal)).collect();
        Conquest { situation: self, goals }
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
}

impl Judge for Conquest<'_> {
    fn city(&self) -> i32 {
        CITY
    }

    fn victory(&self, foe: &Foe, hero: Hero) -> i32 {
        let view = self.situation.view;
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
        gain + self.progress(hero.at)
    }

    fn stop(&self, cell: Position) -> i32 {
        self.progress(cell)
            - self.situation.foes.iter().map(|foe| self.danger(foe, cell)).sum::<i32>()
    }
}

impl Conquest<'_> {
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
