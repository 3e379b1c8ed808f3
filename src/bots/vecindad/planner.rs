//! A scripted player for the arena: so many mines, then only soldiers, and from three on it hunts.
//!
//! It knows the map and where every city and hero is, which makes it a harder test than a person
//! following the same plan under fog.

use super::classic::march_towards;
use crate::engine::{BotTurn, Position};
use crate::modes::vecindad::{Action, Cell, Item, MAX_MINES, Vecindad};

const HUNTING_ARMY: u32 = 3;

/// By the number of mines at which each stops, from 1.
pub(super) const PLANNERS: [&str; MAX_MINES as usize] = [
    "mines-1", "mines-2", "mines-3", "mines-4", "mines-5", "mines-6", "mines-7", "mines-8",
    "mines-9", "mines-10", "mines-11",
];

pub(super) fn mines_wanted(name: &str) -> Option<u32> {
    (1..).zip(PLANNERS).find_map(|(mines, planner)| (planner == name).then_some(mines))
}

pub(super) fn play(turn: &mut BotTurn<'_, Vecindad>, mines_wanted: u32) {
    let wanted = |mines| if mines < mines_wanted { Item::Mine } else { Item::Soldier };
    while turn.attempt(Action::buy_one(wanted(turn.view().mines))) {}
    if turn.view().soldiers >= HUNTING_ARMY
        && let Some(target) = nearest_target(turn)
    {
        march_towards(turn, target);
    }
}

/// The nearest rival city, or with none left the nearest rival hero.
fn nearest_target(turn: &BotTurn<'_, Vecindad>) -> Option<Position> {
    let told = turn.briefing()?;
    let distances = told.board.distances(told.own_hero, Cell::is_passable);
    let nearest = |cells: &[Position]| cells.iter().copied().min_by_key(|&at| distances[at]);
    nearest(&told.rival_cities).or_else(|| nearest(&told.rival_heroes))
}
