//! The Legends of Xochimilco, introduced to people.

use super::{Event, View, Xochimilco, browser_files, drawing};
use crate::engine::{BrowserFile, Example, Names, Presentation};

impl Presentation for Xochimilco {
    const TITLE: &'static str = "The Legends of Xochimilco";
    const DESCRIPTION: &'static str =
        "One hero frees the canals of Xochimilco over twenty levels of fights, riddles and allies.";
    const HOW_TO_PLAY: &'static str = include_str!("how_to_play.md");

    const ACTION_EXAMPLES: &'static [Example] = &[
        Example::new(
            "fight_with_strength",
            "Fight with strength",
            r#"{"type":"fight","attribute":"strength"}"#,
        ),
        Example::new(
            "fight_with_intelligence",
            "Fight with intelligence",
            r#"{"type":"fight","attribute":"intelligence"}"#,
        ),
        Example::new("hint", "Narrow a riddle to three candidates", r#"{"type":"hint"}"#),
        Example::new(
            "answer",
            "Answer a riddle: put in your own value",
            r#"{"type":"answer","value":85}"#,
        ),
        Example::new(
            "accept_life",
            "Take a life from an ally",
            r#"{"type":"accept","gift":"life"}"#,
        ),
        Example::new("quit", "Give up", r#"{"type":"quit"}"#),
    ];

    const BROWSER_FILES: &'static [BrowserFile] = browser_files::ALL;

    fn draw(view: &View, _: Names<'_>) -> Vec<String> {
        drawing::draw(view)
    }

    fn narrate(event: &Event, _: &View, _: Names<'_>) -> String {
        drawing::narrate(event)
    }

    fn progress(view: &View) -> Option<String> {
        Some(format!("Level {}", view.level.0))
    }
}
