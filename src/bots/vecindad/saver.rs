//! A scripted player for the arena that turns the expert's own plan against it.
//!
//! It scouts the corners for cities while it buys every mine, then saves. It buys soldiers only
//! to win a battle that its roll reaches, or when it has no city and cannot get out of reach.
//! It sees cities and heroes under its own fog, but is told where the map is blocked.

use super::classic::step_towards;
use crate::engine::{BotTurn, Direction, Position};
use crate::modes::vecindad::{Action, Board, CITY_SITES, Cell, Item, LONGEST_ROLL, Vecindad, View};

pub(super) const SAVER: &str = "saver";

pub(super) fn play(turn: &mut BotTurn<'_, Vecindad>) {
    turn.attempt(Action::Roll);
    while let Some(action) = turn.briefing().and_then(|told| choose(&turn.view(), told.board))
        && turn.attempt(action)
    {}
}

fn choose(view: &View, board: &Board) -> Option<Action> {
    let here = view.hero?;
    let distances = |cell| board.distances(cell, Cell::is_passable);
    let from_here = distances(here);
    let in_sight =
        view.rivals.iter().filter_map(|rival| Some((rival, rival.hero?, rival.soldiers?)));
    let nearest = in_sight.min_by_key(|&(_, at, _)| from_here[at]);

    if let Some((rival, at, soldiers)) = nearest
        && (!rival.has_city || rival.city == Some(at))
        && from_here[at] <= Some(view.steps_left.into())
    {
        let quantity = (soldiers + 1).saturating_sub(view.soldiers);
        if quantity == 0 {
            return step_towards(&distances(at), here).map(|direction| Action::Move { direction });
        } else if Item::Soldier.price() * quantity <= view.gold {
            return Some(Action::Buy { item: Item::Soldier, quantity });
        }
    }

    let threat = nearest.map(|(_, at, _)| at);
    let to_threat = threat.filter(|_| view.city.is_none()).map(distances);
    let reach = u16::from(LONGEST_ROLL) + 1;
    let exposure = |cell| {
        to_threat
            .as_ref()
            .and_then(|steps| steps[cell])
            .map_or(0, |steps| reach.saturating_sub(steps))
    };
    let to_goal = distances(
        goals(view)
            .filter(|&goal| from_here[goal].is_some())
            .min_by_key(|&goal| from_here[goal])
            .unwrap_or(here),
    );
    let cost =
        |cell| to_goal[cell].filter(|_| Some(cell) != threat).map(|steps| (exposure(cell), steps));
    let steps = Direction::ALL.into_iter().filter_map(|way| Some((cost(here.step(way))?, way)));
    let better = steps.filter(|&(next, _)| view.steps_left > 0 && Some(next) < cost(here));
    Some(match better.min_by_key(|&(next, _)| next) {
        Some((_, direction)) => Action::Move { direction },
        None => Action::buy_one(if exposure(here) > 0 { Item::Soldier } else { Item::Mine }),
    })
}

/// Cities, the corners where one may be, and heroes without one.
fn goals(view: &View) -> impl Iterator<Item = Position> {
    let is_searching = view.rivals.iter().any(|rival| rival.has_city && rival.city.is_none());
    let is_hidden = |site: &Position| view.board.codes(*site).is_none();
    let sites = CITY_SITES.into_iter().filter(move |site| is_searching && is_hidden(site));
    sites.chain(
        view.rivals.iter().filter_map(|rival| if rival.has_city { rival.city } else { rival.hero }),
    )
}
