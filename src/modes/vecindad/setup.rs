//! The choices that a game is created with.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{self, Controller, InvalidSetup, Multiplayer};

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
pub(crate) enum Ruler {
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

/// The choices that a game is created with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub(crate) struct Setup {
    /// Who takes the seats after yours. A `human` makes the game unranked.
    #[schema(min_items = 1, max_items = 3)]
    pub opponents: Vec<Ruler>,
    /// The living draw when this round ends. Any value but 2000 makes the game unranked.
    #[schema(minimum = 1, maximum = 2000)]
    pub max_rounds: u16,
    /// Only with a `human` opponent: whether the lobby shows the game. False unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed: Option<bool>,
    /// Only with a `human` opponent: how long a person has for a turn. A day unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 5, maximum = 604_800)]
    pub turn_seconds: Option<u32>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            opponents: vec![Ruler::Classic],
            max_rounds: STANDARD_ROUNDS,
            listed: None,
            turn_seconds: None,
        }
    }
}

impl Setup {
    /// Who plays each seat, the creator first.
    pub(super) fn rulers(&self) -> Vec<Ruler> {
        [&[Ruler::Human], &self.opponents[..]].concat()
    }
}

impl engine::Setup for Setup {
    fn settle(self) -> Result<Self, InvalidSetup> {
        if let Some(Multiplayer { listed, turn_seconds }) = self.multiplayer() {
            return Ok(Self { listed: Some(listed), turn_seconds: Some(turn_seconds), ..self });
        }
        match self.listed.map(|_| "listed").or(self.turn_seconds.map(|_| "turn_seconds")) {
            Some(field) => Err(InvalidSetup { field, needs: "a `human` among the `opponents`" }),
            None => Ok(self),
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
        }
    }

    fn is_standard(&self) -> bool {
        self.max_rounds == STANDARD_ROUNDS
    }
}
