//! Scripted players of the plaza variant, for the arena.
//!
//! Each knows the map and where the cities are, and sees heroes under its own fog. All of them buy
//! what it takes to win a battle that their roll reaches.

use super::classic::step_towards;
use crate::engine::{BotTurn, Position};
use crate::modes::vecindad::{Action, Board, Cell, Item, PLAZA, Vecindad, View};

/// How near the plaza a script waits.
const LURKING_STEPS: u16 = 3;

pub(super) struct Duellist {
    pub name: &'static str,
    /// It buys no soldier to keep until it has this many mines.
    mines: u32,
    /// Until this round it waits near the plaza, saving, unless the rival is there.
    waits_until: u16,
    /// It goes for the rival's city before the plaza.
    raids: bool,
}

pub(super) const DUELLISTS: [Duellist; 7] = [
    Duellist { name: "rush", mines: 1, waits_until: 0, raids: false },
    Duellist { name: "balanced", mines: 2, waits_until: 0, raids: false },
    Duellist { name: "mines-first", mines: 4, waits_until: 0, raids: false },
    Duellist { name: "greedy", mines: 8, waits_until: 0, raids: false },
    Duellist { name: "raid", mines: 3, waits_until: 0, raids: true },
    Duellist { name: "strike", mines: 3, waits_until: 14, raids: false },
    Duellist { name: "late-strike", mines: 5, waits_until: 14, raids: false },
];

impl Duellist {
    pub fn play(&self, turn: &mut BotTurn<'_, Vecindad>) {
        turn.attempt(Action::Roll);
        while let Some(action) = turn.briefing().and_then(|told| {
            self.choose(&turn.view(), told.board, told.rival_cities.first().copied())
        }) && turn.attempt(action)
        {}
    }

    fn choose(&self, view: &View, board: &Board, rival_city: Option<Position>) -> Option<Action> {
        let (here, distances) = (view.hero?, |cell| board.distances(cell, Cell::is_passable));
        let from_here = distances(here);
        let step_to = |goal| step_towards(&distances(goal), here).filter(|_| view.steps_left > 0);
        let rival = view.rivals.iter().find_map(|rival| rival.hero.zip(rival.soldiers));

        if let Some((at, soldiers)) =
            rival.filter(|&(at, _)| from_here[at] <= Some(view.steps_left.into()))
        {
            let quantity = (soldiers + 1).saturating_sub(view.soldiers);
            if quantity == 0 {
                return step_to(at).map(|direction| Action::Move { direction });
            } else if Item::Soldier.price() * quantity <= view.gold {
                return Some(Action::Buy { item: Item::Soldier, quantity });
            }
        }

        let rival = rival.map(|(at, _)| at);
        let plaza = PLAZA.into_iter().min_by_key(|&cell| from_here[cell])?;
        let is_held = rival.is_some_and(|at| PLAZA.contains(&at));
        let waiting_steps = if is_held {
            1
        } else if view.round < self.waits_until {
            LURKING_STEPS
        } else {
            0
        };
        let (goal, near_enough) =
            rival_city.filter(|_| self.raids).map_or((plaza, waiting_steps), |city| (city, 0));
        let step = step_to(goal)
            .filter(|&way| from_here[goal] > Some(near_enough) && Some(here.step(way)) != rival);
        match step {
            Some(direction) => Some(Action::Move { direction }),
            None if view.mines < self.mines => Some(Action::buy_one(Item::Mine)),
            None => PLAZA.contains(&here).then_some(Action::buy_one(Item::Soldier)),
        }
    }
}
