//! The choices that a game is created with.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PLAZA_ROUNDS;
use crate::engine::{self, Controller, Example, InvalidSetup, Multiplayer, Seat, SetupExt};

pub(crate) const STANDARD_ROUNDS: u16 = 2000;

/// `classic` knows the map and plays by dice, `expert` plays to win under the same fog as you, and
/// `human` is a seat for someone to join.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = Opponent)]
pub enum Ruler {
    Classic,
    Expert,
    Human,
}

impl Ruler {
    pub fn controller(self) -> Controller {
        match self {
            Self::Human => Controller::Human,
            Self::Classic | Self::Expert => Controller::Bot(self.into()),
        }
    }
}

/// `conquest` goes on until one seat is left. `plaza` is for two, and is also won by holding the centre.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Variant {
    #[default]
    Conquest,
    Plaza,
}

/// The choices that a game is created with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Setup {
    /// Who takes the seats after yours. A `human` makes the game unranked.
    #[schema(min_items = 1, max_items = 3)]
    pub opponents: Vec<Ruler>,
    /// The living draw when this round ends, or on the plaza more crowns win. Any value but 2000 makes the game unranked.
    #[schema(minimum = 1, maximum = 2000)]
    pub max_rounds: u16,
    /// Only with a `human` opponent: whether the lobby shows the game. False unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed: Option<bool>,
    /// Only with a `human` opponent, or in a rated game: how long a person has for a turn. A day unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 5, maximum = 604_800)]
    pub turn_seconds: Option<u32>,
    /// `conquest` unless set. `plaza` takes one opponent, lasts at most 100 rounds, and is unranked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    /// Only in the `plaza`, against a `human` or the `expert`, with no `seed`, the standard rounds and at least 30 seconds a turn: whether it moves ratings.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// Only in a rated game against the expert: your seat. The server draws it, whatever is sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 1)]
    pub seat: Option<u8>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            opponents: vec![Ruler::Classic],
            max_rounds: STANDARD_ROUNDS,
            listed: None,
            turn_seconds: None,
            variant: None,
            rated: false,
            seat: None,
        }
    }
}

impl Setup {
    /// Who plays each seat.
    pub(super) fn rulers(&self) -> Vec<Ruler> {
        let mut rulers = [&[Ruler::Human], &self.opponents[..]].concat();
        if self.seat == Some(1) {
            rulers.reverse();
        }
        rulers
    }

    fn is_plaza(&self) -> bool {
        self.variant == Some(Variant::Plaza)
    }

    fn settle_variant(self) -> Result<Self, InvalidSetup> {
        let (field, needs) = if self.rated
            && !(self.is_plaza() && matches!(self.opponents[..], [Ruler::Human | Ruler::Expert]))
        {
            ("rated", "the `variant` plaza and one `human` or `expert` as the `opponents`")
        } else if self.seat.is_some() && !self.is_rated_solo() {
            ("seat", "a rated game against the `expert`")
        } else if !self.is_plaza() {
            return Ok(self);
        } else if self.opponents.len() != 1 {
            ("variant", "a single opponent in `opponents`, as the plaza is for two")
        } else if (PLAZA_ROUNDS + 1..STANDARD_ROUNDS).contains(&self.max_rounds) {
            ("max_rounds", "to be at most 100 on the plaza")
        } else {
            return Ok(Self { max_rounds: self.max_rounds.min(PLAZA_ROUNDS), ..self });
        };
        Err(InvalidSetup { field, needs })
    }
}

impl engine::Setup for Setup {
    const MULTIPLAYER: bool = true;
    const RATED_BOTS: &'static [(&'static str, u16)] = &[("expert", 1800)];

    fn examples() -> Vec<Example> {
        vec![
            Example::new(
                "duel",
                "A ranked game against one computer",
                r#"{"opponents":["classic"]}"#,
            ),
            Example::new(
                "four_emperors",
                "A ranked game against three computers",
                r#"{"opponents":["classic","classic","classic"]}"#,
            ),
            Example::new(
                "expert",
                "A ranked game against the expert",
                r#"{"opponents":["expert"]}"#,
            ),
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
            Example::new(
                "practice",
                "A short, unranked game",
                r#"{"max_rounds":30,"ranked":false}"#,
            ),
            Example::new(
                "seeded",
                "The same map and dice every time (unranked)",
                r#"{"seed":"hola"}"#,
            ),
        ]
    }

    fn settle(self) -> Result<Self, InvalidSetup> {
        let setup = self.settle_variant()?;
        if let Some(Multiplayer { listed, turn_seconds, .. }) = setup.multiplayer() {
            if listed && setup.is_rated_solo() {
                return Err(InvalidSetup {
                    field: "listed",
                    needs: "a `human` among the `opponents`",
                });
            }
            return Ok(Self { listed: Some(listed), turn_seconds: Some(turn_seconds), ..setup });
        }
        match setup.listed.map(|_| "listed").or(setup.turn_seconds.map(|_| "turn_seconds")) {
            Some(field) => Err(InvalidSetup { field, needs: "a `human` among the `opponents`" }),
            None => Ok(setup),
        }
    }

    fn controllers(&self) -> Vec<Controller> {
        self.rulers().into_iter().map(Ruler::controller).collect()
    }

    fn terms(&self) -> Multiplayer {
        let usual = Multiplayer::default();
        Multiplayer {
            listed: self.listed.unwrap_or(usual.listed),
            turn_seconds: self.turn_seconds.unwrap_or(usual.turn_seconds),
            rated: self.rated,
        }
    }

    fn for_queue(turn_seconds: u32) -> Option<Self> {
        let (variant, turn_seconds) = (Some(Variant::Plaza), Some(turn_seconds));
        Some(Self {
            opponents: vec![Ruler::Human],
            variant,
            turn_seconds,
            rated: true,
            ..Self::default()
        })
    }

    fn unrated(self) -> Self {
        Self { rated: false, ..self }
    }

    fn check_rated(&self) -> Result<(), InvalidSetup> {
        let too_short =
            InvalidSetup { field: "max_rounds", needs: "to be the standard 100 in a rated game" };
        (self.max_rounds == PLAZA_ROUNDS).then_some(()).ok_or(too_short)
    }

    fn seating_creator_in(self, Seat(seat): Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    fn is_standard(&self) -> bool {
        self.max_rounds == STANDARD_ROUNDS && !self.is_plaza()
    }
}
