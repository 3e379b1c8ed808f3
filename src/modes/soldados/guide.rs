//! Guerra de Soldados, introduced to people.

use super::Soldados;
use crate::engine::{Example, Guide};

impl Guide for Soldados {
    const TITLE: &'static str = "Guerra de Soldados";
    const DESCRIPTION: &'static str = "Two squads of ten roam a battlefield, and whenever two enemies meet you choose: fight or flee.";
    const HOW_TO_PLAY: &'static str = include_str!("how_to_play.md");

    const SETUP_EXAMPLES: &'static [Example] = &[
        Example::new("standard", "A ranked game", r#"{"rows":12,"cols":12}"#),
        Example::new(
            "crowded",
            "A small field and a quick game (unranked)",
            r#"{"rows":8,"cols":8}"#,
        ),
        Example::new(
            "seeded",
            "The same squads and dice every time (unranked)",
            r#"{"seed":"hola"}"#,
        ),
    ];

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
}
