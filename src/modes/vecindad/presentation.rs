//! Vecindad, introduced to people.

use super::{Event, Vecindad, View, browser_files, drawing};
use crate::engine::{BrowserFile, Example, Names, Presentation};

impl Presentation for Vecindad {
    const TITLE: &'static str = "Vecindad";
    const DESCRIPTION: &'static str = "Two to four emperors, each with a city and a hero, fight on a fogged map until one is left.";
    const HOW_TO_PLAY: &'static str = include_str!("how_to_play.md");

    const ACTION_EXAMPLES: &'static [Example] = &[
        Example::new("roll", "Roll for 1-3 steps", r#"{"type":"roll"}"#),
        Example::new("move_north", "Step north", r#"{"type":"move","direction":"north"}"#),
        Example::new("move_east", "Step east", r#"{"type":"move","direction":"east"}"#),
        Example::new("move_south", "Step south", r#"{"type":"move","direction":"south"}"#),
        Example::new("move_west", "Step west", r#"{"type":"move","direction":"west"}"#),
        Example::new(
            "buy_soldier",
            "Buy a soldier for 3 gold",
            r#"{"type":"buy","item":"soldier","quantity":1}"#,
        ),
        Example::new("buy_mine", "Buy a mine for 6 gold", r#"{"type":"buy","item":"mine"}"#),
        Example::new("end_turn", "End your turn", r#"{"type":"end_turn"}"#),
        Example::new("watch", "Watch on after a defeat", r#"{"type":"watch","rounds":100}"#),
        Example::new("quit", "Give up", r#"{"type":"quit"}"#),
    ];

    const BROWSER_FILES: &'static [BrowserFile] = browser_files::ALL;

    fn draw(view: &View, names: Names<'_>) -> Vec<String> {
        drawing::draw(view, names)
    }

    fn narrate(event: &Event, _: &View, names: Names<'_>) -> String {
        drawing::narrate(event, names)
    }

    fn progress(view: &View) -> Option<String> {
        Some(format!("Round {}", view.round))
    }
}
