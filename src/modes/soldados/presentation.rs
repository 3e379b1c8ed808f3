//! Guerra de Soldados, introduced to people.

use super::{Event, Soldados, View, browser_files, drawing};
use crate::engine::{BrowserFile, Example, Names, Presentation};

impl Presentation for Soldados {
    const TITLE: &'static str = "Guerra de Soldados";
    const DESCRIPTION: &'static str = "Two squads of ten roam a battlefield, and whenever two enemies meet you choose: fight or flee.";
    const HOW_TO_PLAY: &'static str = include_str!("how_to_play.md");

    const ACTION_EXAMPLES: &'static [Example] = &[
        Example::new("advance", "March until two enemies meet", r#"{"type":"advance"}"#),
        Example::new(
            "advance_one_round",
            "March one round at most",
            r#"{"type":"advance","rounds":1}"#,
        ),
        Example::new("fight", "Settle the conflict by dice", r#"{"type":"fight"}"#),
        Example::new("flee", "Leave the conflict unhurt", r#"{"type":"flee"}"#),
        Example::new("quit", "Give up", r#"{"type":"quit"}"#),
    ];

    const BROWSER_FILES: &'static [BrowserFile] = browser_files::ALL;

    fn draw(view: &View, _: Names<'_>) -> Vec<String> {
        drawing::draw(view)
    }

    fn narrate(event: &Event, view: &View, _: Names<'_>) -> String {
        drawing::narrate(event, view)
    }

    fn paths_in(view: &mut View) -> impl Iterator<Item = &mut String> {
        view.soldiers.iter_mut().map(|card| &mut card.portrait)
    }

    fn progress(view: &View) -> Option<String> {
        Some(format!("Round {}", view.round))
    }
}
