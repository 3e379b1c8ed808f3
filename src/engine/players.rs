//! A ready setup for several seats.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{Controller, Example, InvalidSetup, MOST_SEATS, Multiplayer, Setup};

const SHORTEST_TURN_SECONDS: u32 = 5;
const LONGEST_TURN_SECONDS: u32 = 7 * 24 * 60 * 60;

/// A ready setup for `FEWEST` to `MOST` seats, of at most eight.
///
/// The creator lists the `opponents`, each `human` or `random`, and may set `listed`, `turn_seconds`
/// and `rated`. The default is the fewest seats, all for people. `random` needs a mode whose
/// computer player is [`RandomBot`](super::RandomBot), or one of your own.
///
/// It gives the mode a lobby, and if two can play, a queue, ratings and tournaments. Games of one person against
/// the computer are ranked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players<const FEWEST: usize, const MOST: usize> {
    // serde cannot take a whole struct's default when it has const parameters.
    #[serde(default = "people_to_fill::<FEWEST>")]
    opponents: Vec<Opponent>,
    #[serde(default)]
    listed: bool,
    #[serde(default = "default_turn_seconds")]
    turn_seconds: u32,
    #[serde(default)]
    rated: bool,
}

fn people_to_fill<const SEATS: usize>() -> Vec<Opponent> {
    vec![Opponent::Human; SEATS - 1]
}

fn default_turn_seconds() -> u32 {
    Multiplayer::default().turn_seconds
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Opponent {
    Human,
    Random,
}

impl<const FEWEST: usize, const MOST: usize> Players<FEWEST, MOST> {
    /// The setup for this many people, for a test that calls [`Rules::start`](super::Rules::start).
    #[must_use]
    pub fn with_seats(seats: usize) -> Self {
        Self { opponents: vec![Opponent::Human; seats.clamp(FEWEST, MOST) - 1], ..Self::default() }
    }

    /// How many seats the game has, the creator's included.
    #[must_use]
    pub fn seats(&self) -> usize {
        1 + self.opponents.len()
    }
}

impl<const FEWEST: usize, const MOST: usize> Default for Players<FEWEST, MOST> {
    fn default() -> Self {
        const { assert!(1 <= FEWEST && FEWEST <= MOST && 2 <= MOST && MOST <= MOST_SEATS) };
        let Multiplayer { listed, turn_seconds, rated } = Multiplayer::default();
        Self { opponents: people_to_fill::<FEWEST>(), listed, turn_seconds, rated }
    }
}

impl<const FEWEST: usize, const MOST: usize> Setup for Players<FEWEST, MOST> {
    const MULTIPLAYER: bool = true;

    fn examples() -> Vec<Example> {
        let example = |name, summary, opponent, seats: usize| {
            let json = json!({"opponents": vec![opponent; seats - 1]}).to_string().into();
            Example { name, summary, json }
        };
        vec![
            example("computer", "Against the computer", Opponent::Random, MOST),
            example("friends", "With friends, who join by its id", Opponent::Human, FEWEST.max(2)),
        ]
    }

    fn settle(self) -> Result<Self, InvalidSetup> {
        if self.rated && self.opponents != [Opponent::Human] {
            return Err(InvalidSetup { field: "rated", needs: "one `human` as the `opponents`" });
        }
        Ok(self)
    }

    fn controllers(&self) -> Vec<Controller> {
        let opponents = self.opponents.iter().map(|opponent| match opponent {
            Opponent::Human => Controller::Human,
            Opponent::Random => Controller::Bot("random"),
        });
        [Controller::Human].into_iter().chain(opponents).collect()
    }

    fn terms(&self) -> Multiplayer {
        Multiplayer { listed: self.listed, turn_seconds: self.turn_seconds, rated: self.rated }
    }

    fn for_queue(turn_seconds: u32) -> Option<Self> {
        let duel =
            Self { opponents: vec![Opponent::Human], listed: false, turn_seconds, rated: true };
        (FEWEST <= 2).then_some(duel)
    }

    fn unrated(self) -> Self {
        Self { rated: false, ..self }
    }
}

// The derive cannot take the bounds of `opponents` from const parameters.
impl<const FEWEST: usize, const MOST: usize> PartialSchema for Players<FEWEST, MOST> {
    fn schema() -> RefOr<Schema> {
        let default = Self::default();
        let schema = json!({
            "type": "object",
            "description": "The choices that a game is created with.",
            "properties": {
                "opponents": {
                    "type": "array",
                    "description": "Who takes the seats after yours. A `human` makes the game unranked.",
                    "items": {"type": "string", "enum": [Opponent::Human, Opponent::Random]},
                    "minItems": FEWEST - 1,
                    "maxItems": MOST - 1,
                    "default": default.opponents,
                },
                "listed": {
                    "type": "boolean",
                    "description": "With a `human` opponent: whether the lobby shows the game.",
                    "default": default.listed,
                },
                "turn_seconds": {
                    "type": "integer",
                    "description": "With a `human` opponent: how long a person has for a turn.",
                    "minimum": SHORTEST_TURN_SECONDS,
                    "maximum": LONGEST_TURN_SECONDS,
                    "default": default.turn_seconds,
                },
                "rated": {
                    "type": "boolean",
                    "description": "Against one `human`, with no `seed` and at least 30 seconds a turn: whether it moves both ratings.",
                    "default": default.rated,
                },
            },
        });
        serde_json::from_value(schema).unwrap_or_default()
    }
}

impl<const FEWEST: usize, const MOST: usize> ToSchema for Players<FEWEST, MOST> {
    fn name() -> Cow<'static, str> {
        "Setup".into()
    }
}
