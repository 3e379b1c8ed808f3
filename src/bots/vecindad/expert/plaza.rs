//! The duel for the plaza.
//!
//! The expert keeps its gold until a battle is near, because a rival who sees an army buys a
//! bigger one. It buys mines whenever they have time to pay for themselves.

use super::Situation;
use super::map::Distances;
use super::paths::Judge;
use super::rivals::{Foe, Hero};
use crate::engine::Position;
use crate::modes::vecindad::{Action, CROWNS_TO_WIN, Item, MAX_MINES, PLAZA};

/// The worth of a step towards the plaza, in which the other worths are given.
const STEP: i32 = 100;
/// The cost of each step by which a rival's hero is within its likely reach.
const EXPOSURE: i32 = 30;
/// The worth of a cell seen for the first time.
const SCOUTING: i32 = 10;
/// How many steps a rival's roll is likely to cover.
const LIKELY_REACH: i32 = 3;
/// Further than this from the plaza, there is time for mines to pay.
const FAR_AWAY: i32 = 8;
const OPENING_MINES: u32 = 4;
/// For this many rounds after a rout, the beaten hero is too far away to matter.
const ROUNDS_OF_PEACE: i32 = 2;
/// After this many, it may be just beyond the fog.
const ROUNDS_TO_RETURN: i32 = 5;

pub(super) struct Duel<'a> {
    situation: &'a Situation<'a>,
    to_plaza: [Distances; 4],
    rounds_since_a_rout: i32,
    /// The rival's hero, if it is on the plaza.
    holder: Option<Hero>,
    /// How many more crowns the rival needs.
    crowns_to_lose: i32,
}

impl Situation<'_> {
    pub(super) fn duel(&self, rounds_since_a_rout: i32) -> Duel<'_> {
        let rival_crowns = self.view.rivals.iter().find_map(|rival| rival.crowns).unwrap_or(0);
        Duel {
            situation: self,
            to_plaza: PLAZA.map(|cell| self.map.distances_to(cell)),
            rounds_since_a_rout,
            holder: self
                .foes
                .iter()
                .find_map(|foe| foe.hero.filter(|hero| PLAZA.contains(&hero.at))),
            crowns_to_lose: i32::from(CROWNS_TO_WIN) - i32::from(rival_crowns),
        }
    }
}

impl Duel<'_> {
    fn steps(&self, cell: Position) -> i32 {
        self.to_plaza.iter().map(|distances| distances.from(cell)).min().unwrap_or(0)
    }

    /// How far from the plaza to end the turn.
    fn wanted_distance(&self) -> i32 {
        match self.holder {
            None => 0,
            // Standing beside the holder denies it the last crown.
            Some(_) if self.crowns_to_lose <= 1 => 0,
            Some(holder) if holder.soldiers < self.situation.strength() => 1,
            Some(_) => 2,
        }
    }

    pub fn purchase(&self) -> Option<Action> {
        let situation = self.situation;
        if self.is_exposed() {
            return situation.recruit(u32::MAX);
        }
        let can_dig = situation.view.mines < MAX_MINES && situation.affordable(Item::Mine) > 0;
        (can_dig && self.is_time_for_mines()).then_some(Action::buy_one(Item::Mine))
    }

    /// Whether a battle that would cost the plaza, or the game, may come before the next turn.
    fn is_exposed(&self) -> bool {
        let Situation { view, hero, foes, .. } = self.situation;
        let holds_plaza = self.steps(*hero) == 0;
        match foes.iter().find_map(|foe| foe.distance(*hero)) {
            Some(distance) => distance <= LIKELY_REACH && (holds_plaza || view.city.is_none()),
            None => holds_plaza && self.rounds_since_a_rout >= ROUNDS_TO_RETURN,
        }
    }

    fn is_time_for_mines(&self) -> bool {
        let Situation { view, hero, .. } = self.situation;
        let steps = self.steps(*hero);
        if self.holder.is_some() {
            let crowns_to_spare = if steps > LIKELY_REACH { 6 } else { 7 };
            self.crowns_to_lose >= crowns_to_spare
        } else if view.stats.battles_won + view.stats.battles_lost == 0 {
            view.mines < OPENING_MINES
        } else {
            self.rounds_since_a_rout < ROUNDS_OF_PEACE || steps > FAR_AWAY
        }
    }
}

impl Judge for &Duel<'_> {
    fn stop(&self, cell: Position) -> i32 {
        let (steps, wanted) = (self.steps(cell), self.wanted_distance());
        let exposure = self
            .situation
            .foes
            .iter()
            .filter_map(|foe| foe.distance(cell))
            .map(|distance| (LIKELY_REACH + 1 - distance).max(0))
            .sum::<i32>();
        let missed_crown = if steps > 0 && wanted == 0 { 2 * STEP } else { 0 };
        -STEP * (steps - wanted).abs() - missed_crown - EXPOSURE * exposure
    }

    fn victory(&self, foe: &Foe, hero: Hero) -> i32 {
        if foe.is_cornered() { 100 * STEP } else { 20 * STEP - STEP * self.steps(hero.at) }
    }

    fn city(&self) -> i32 {
        10 * STEP
    }

    fn passage(&self, cell: Position) -> i32 {
        SCOUTING * self.situation.map.revealed_from(cell)
    }
}
