//! Vecindad, introduced to people.

use super::Vecindad;
use crate::engine::{Example, Guide};

impl Guide for Vecindad {
    const TITLE: &'static str = "Vecindad";
    const DESCRIPTION: &'static str = "Two to four emperors, each with a city and a hero, fight on a fogged map until one is left.";
    const HOW_TO_PLAY: &'static str = include_str!("how_to_play.md");

    const SETUP_EXAMPLES: &'static [Example] = &[
        Example::new("duel", "A ranked game against one computer", r#"{"opponents":["classic"]}"#),
        Example::new(
            "four_emperors",
            "A ranked game against three computers",
            r#"{"opponents":["classic","classic","classic"]}"#,
        ),
        Example::new("expert", "A ranked game against the expert", r#"{"opponents":["expert"]}"#),
        Example::new(
            "friends",
            "A friend and a computer, shown in the lobby (unranked)",
            r#"{"opponents":["human","classic"],"listed":true,"turn_seconds":120}"#,
        ),
        Example::new(
            "plaza",
            "A duel for the plaza against the expert (unranked)",
            r#"{"variant":"plaza","opponents":["expert"]}"#,
        ),
        Example::new("practice", "A short, unranked game", r#"{"max_rounds":30,"ranked":false}"#),
        Example::new("seeded", "The same map and dice every time (unranked)", r#"{"seed":"hola"}"#),
    ];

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
}
