//! The Legends of Xochimilco, introduced to people.

use super::Xochimilco;
use crate::engine::{Example, Guide};

impl Guide for Xochimilco {
    const TITLE: &'static str = "The Legends of Xochimilco";
    const DESCRIPTION: &'static str =
        "One hero frees the canals of Xochimilco over twenty levels of fights, riddles and allies.";
    const HOW_TO_PLAY: &'static str = include_str!("how_to_play.md");

    const SETUP_EXAMPLES: &'static [Example] = &[
        Example::new("juan", "Juan el Valiente, in English", r#"{"hero":"juan","language":"en"}"#),
        Example::new("maria", "María la Fiera, in Spanish", r#"{"hero":"maria","language":"es"}"#),
        Example::new(
            "seeded",
            "The same riddles and dice every time (unranked)",
            r#"{"seed":"hola"}"#,
        ),
    ];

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
}
