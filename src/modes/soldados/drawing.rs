//! Guerra de Soldados in a terminal.

use super::{Card, Event, SoldierId, Squad, View};
use crate::engine::Position;

const LEGEND: &str = "b blue (yours), r red, XX both. T tree, B building, C car, L lake.";

pub(super) fn draw(view: &View) -> Vec<String> {
    let rows = (0..).zip(&view.field).map(|(row, letters)| {
        (0..)
            .zip(letters.chars())
            .map(|(col, letter)| cell(view, Position::new(row, col), letter))
            .collect()
    });
    let (blue, red, fights, flees) =
        (&view.summary.blue, &view.summary.red, view.summary.fights, view.summary.flees);
    let mut lines: Vec<String> = rows.collect();
    lines.extend([LEGEND.to_owned(), String::new()]);
    lines.push(format!(
        "Round {}. Blue {}, red {}. Fights {fights}, flees {flees}.",
        view.round, blue.alive, red.alive
    ));
    lines.extend(
        view.summary.top_soldier.map(|top| format!("Most conflicts won: {}.", name(view, top))),
    );
    if let Some(conflict) = &view.conflict {
        lines.extend([
            String::new(),
            format!("{:<18} strength intelligence defense attack  power", "Conflict!"),
        ]);
        lines.extend([conflict.blue, conflict.red].map(|id| {
            let Card { abilities, power, .. } = card(view, id);
            let [strength, intelligence, defense, attack] = abilities.each();
            format!(
                "{:<18} {strength:>8} {intelligence:>12} {defense:>7} {attack:>6} {power:>6}",
                name(view, id)
            )
        }));
        lines.push(format!("Blue's chance to win: {}%", conflict.blue_win_chance.percent()));
    }
    lines
}

pub(super) fn narrate(event: &Event, view: &View) -> String {
    match *event {
        Event::Marched { .. } => "The squads marched.".to_owned(),
        Event::Conflict { row, col, blue, red } => {
            format!("{} met {} at row {row}, column {col}.", name(view, blue), name(view, red))
        }
        Event::Fought { winner, loser, blue_roll, red_roll, .. } => {
            format!(
                "Blue rolled {blue_roll} and red {red_roll}: {} killed {}.",
                name(view, winner),
                name(view, loser)
            )
        }
        Event::Fled { blue, red } => {
            format!("{} fled from {}.", name(view, blue), name(view, red))
        }
    }
}

/// Two characters where the field is too wide for three.
fn cell(view: &View, at: Position, ground: char) -> String {
    let width = if view.field.first().is_some_and(|row| row.len() > 24) { 2 } else { 3 };
    let here: Vec<Squad> = view
        .soldiers
        .iter()
        .filter(|card| card.position == Some(at))
        .map(|card| card.squad)
        .collect();
    let mark = match here[..] {
        [] => ground.to_string(),
        [Squad::Blue] => "b".to_owned(),
        [Squad::Red] => "r".to_owned(),
        _ => "XX".to_owned(),
    };
    format!("{mark:<width$}")
}

fn card(view: &View, id: SoldierId) -> &Card {
    &view.soldiers[usize::from(id.0)]
}

fn name(view: &View, id: SoldierId) -> String {
    format!("{} ({} {})", card(view, id).name, id.squad(), id.0)
}
