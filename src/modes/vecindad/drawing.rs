//! Vecindad in a terminal.

use super::board::{Subtype, Terrain};
use super::view::HighlightKind;
use super::{CROWNS_TO_WIN, Event, Rival, SIZE, View};
use crate::engine::{Names, Position};

const LEGEND: [&str; 10] = [
    "@@ your hero",
    "[] your city",
    "H1 seat 1's hero",
    "C1 seat 1's city",
    "██ blocked",
    "░░ fog",
    ".  grass",
    ":  sand",
    "*  snow",
    ".. :: ** rough, but passable",
];

pub(super) fn draw(view: &View, name: Names<'_>) -> Vec<String> {
    let View { round, gold, mines, soldiers, income, .. } = view;
    let columns = (0..SIZE).step_by(2).map(|col| format!("{col:<4}"));
    let mut lines = vec![format!("   {}", columns.collect::<Vec<_>>().concat())];
    for row in 0..SIZE {
        let cells: String = (0..SIZE).map(|col| cell(view, Position::new(row, col))).collect();
        lines.push(format!("{row:>2} {cells}   {}", LEGEND.get(usize::from(row)).unwrap_or(&"")));
    }
    lines.push(String::new());
    lines.push(format!(
        "Round {round}. Gold {gold}, mines {mines}, soldiers {soldiers}, income {income}."
    ));
    lines.extend(
        view.rivals.iter().map(|rival| format!("{} {}.", name(rival.seat), whereabouts(rival))),
    );
    if let Some(own) = view.crowns {
        let theirs = view
            .rivals
            .iter()
            .map(|rival| format!(", {} {}", name(rival.seat), rival.crowns.unwrap_or(0)));
        let theirs = theirs.collect::<Vec<_>>().concat();
        lines.push(format!("Crowns: you {own}{theirs}."));
        lines.push(format!(
            "A turn begun alone on the plaza, <>, gains one, and it takes {CROWNS_TO_WIN} to win."
        ));
    }
    if !view.highlights.is_empty() {
        let ways: Vec<_> =
            view.highlights.iter().map(|h| format!("{} {}", h.direction, way(h.kind))).collect();
        lines.push(format!("Steps left: {}. Next to you: {}.", view.steps_left, ways.join(", ")));
    }
    lines
}

pub(super) fn narrate(event: &Event, name: Names<'_>) -> String {
    match *event {
        Event::Rolled { value, .. } => format!("You rolled a {value}."),
        Event::Bought { item, quantity: 1, cost, .. } => {
            format!("You bought a {item} for {cost} gold.")
        }
        Event::Bought { item, quantity, cost, .. } => {
            format!("You bought {quantity} {item}s for {cost} gold.")
        }
        Event::Income { gold, .. } => format!("The round paid you {gold} gold."),
        Event::Moved { seat, row, col } => {
            format!("{} moved to row {row}, column {col}.", name(seat))
        }
        Event::Battle {
            attacker, defender, attacker_soldiers, defender_soldiers, winner, ..
        } => {
            let end =
                winner.map_or("It was a tie".to_owned(), |winner| format!("{} won", name(winner)));
            format!(
                "{} attacked {} with an army of {attacker_soldiers} against {defender_soldiers}. {end}.",
                name(attacker),
                name(defender)
            )
        }
        Event::SentHome { seat } => format!("{} went home with no soldiers.", name(seat)),
        Event::TurnEnded { seat } => format!("{} ended their turn.", name(seat)),
        Event::CityDestroyed { seat, .. } => {
            format!("The city of {} was destroyed.", name(seat))
        }
        Event::Eliminated { seat } => format!("{} was eliminated.", name(seat)),
        Event::CrownGained { seat, crowns } => {
            format!("{} gained a crown, and has {crowns}.", name(seat))
        }
    }
}

/// Two characters, so that the map looks square.
fn cell(view: &View, at: Position) -> String {
    let rival = |place: fn(&Rival) -> Option<Position>| {
        view.rivals.iter().find(|rival| place(rival) == Some(at))
    };
    match (rival(|rival| rival.hero), rival(|rival| rival.city)) {
        _ if view.hero == Some(at) => "@@".to_owned(),
        (Some(rival), _) => format!("H{}", rival.seat.0),
        (_, Some(rival)) => format!("C{}", rival.seat.0),
        _ if view.city == Some(at) => "[]".to_owned(),
        _ if view.plaza.as_ref().is_some_and(|plaza| plaza.contains(&at)) => "<>".to_owned(),
        _ => {
            let (terrain, subtype) = view.board.codes(at).unwrap_or_default();
            ground(terrain, subtype)
        }
    }
}

/// A semi-occupied cell has its terrain's mark twice.
fn ground(terrain: u8, subtype: u8) -> String {
    let marks = [(Terrain::Grass, '.'), (Terrain::Sand, ':'), (Terrain::Snow, '*')];
    match marks.into_iter().find(|&(known, _)| known as u8 == terrain) {
        None => "░░".to_owned(),
        Some(_) if subtype == Subtype::Occupied as u8 => "██".to_owned(),
        Some((_, mark)) if subtype == Subtype::SemiOccupied as u8 => format!("{mark}{mark}"),
        Some((_, mark)) => format!("{mark} "),
    }
}

fn whereabouts(rival: &Rival) -> String {
    let city = if rival.has_city { "" } else { " and has no city" };
    match rival.soldiers {
        _ if !rival.alive => "is out".to_owned(),
        Some(soldiers) => format!("is in sight with an army of {soldiers}{city}"),
        None => "is somewhere in the fog".to_owned(),
    }
}

fn way(kind: HighlightKind) -> &'static str {
    match kind {
        HighlightKind::Enemy => "an enemy",
        HighlightKind::City => "a city",
        HighlightKind::Blocked => "blocked",
        HighlightKind::Open => "open",
    }
}
