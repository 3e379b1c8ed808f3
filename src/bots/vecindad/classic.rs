//! The original opponent: it knows the map and where every hero is, and plays by dice.

use crate::engine::{BotTurn, Dice, Direction, Grid, Position};
use crate::modes::vecindad::{Action, Cell, Item, PLAZA, Vecindad};

const HORIZONTAL_FIRST: [Direction; 4] =
    [Direction::East, Direction::West, Direction::North, Direction::South];

pub(super) fn play(turn: &mut BotTurn<'_, Vecindad>, dice: &mut Dice) {
    if let Some(item) = purchase(dice) {
        turn.attempt(Action::buy_one(item));
    }
    match dice.roll(0..=3_u8) {
        0 => wander(turn, dice),
        1..=2 => chase(turn, dice),
        _ => {}
    }
}

fn purchase(dice: &mut Dice) -> Option<Item> {
    match dice.roll(0..=5_u8) {
        0..=1 => Some(Item::Soldier),
        2..=4 => Some(Item::Mine),
        _ => None,
    }
}

/// A random direction for each step. One into an occupied cell is wasted.
fn wander(turn: &mut BotTurn<'_, Vecindad>, dice: &mut Dice) {
    for _ in 0..roll_steps(turn) {
        turn.attempt(Action::Move { direction: dice.one_of(Direction::ALL) });
    }
}

/// Goes after a random rival's hero, or for the plaza where there is one.
fn chase(turn: &mut BotTurn<'_, Vecindad>, dice: &mut Dice) {
    let Some(told) = turn.briefing() else { return };
    if let Some(target) = dice.pick(if told.has_plaza { &PLAZA } else { &told.rival_heroes }) {
        march_towards(turn, target);
    }
}

/// Rolls and follows a shortest path, until it ends, the steps are spent or a battle starts.
pub(super) fn march_towards(turn: &mut BotTurn<'_, Vecindad>, target: Position) {
    let Some(told) = turn.briefing() else { return };
    let (mut here, distances) = (told.own_hero, told.board.distances(target, Cell::is_passable));
    turn.attempt(Action::Roll);
    while let Some(direction) = step_towards(&distances, here)
        && turn.attempt(Action::Move { direction })
    {
        here = here.step(direction);
    }
}

fn roll_steps(turn: &mut BotTurn<'_, Vecindad>) -> u8 {
    turn.attempt(Action::Roll);
    turn.view().steps_left
}

/// A step that shortens the way, and a horizontal one where both kinds do.
pub(super) fn step_towards(distances: &Grid<Option<u16>>, here: Position) -> Option<Direction> {
    let closer = distances[here]?.checked_sub(1)?;
    let shortens =
        |&direction: &Direction| distances.get(here.step(direction)) == Some(Some(closer));
    HORIZONTAL_FIRST.into_iter().find(shortens)
}
