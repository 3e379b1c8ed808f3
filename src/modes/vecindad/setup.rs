//! The choices that a game is created with.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{self, Controller};

pub(super) const STANDARD_ROUNDS: u16 = 2000;

/// Who plays a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ruler {
    Human,
    Classic,
}

impl Ruler {
    pub fn controller(self) -> Controller {
        match self {
            Self::Human => Controller::Human,
            Self::Classic => Controller::Bot("classic"),
        }
    }
}

/// `classic` is a computer that knows the map and plays by dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opponent {
    Classic,
}

/// The choices that a game is created with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub(crate) struct Setup {
    /// Who takes the seats after yours.
    #[schema(min_items = 1, max_items = 3)]
    pub opponents: Vec<Opponent>,
    /// The living draw when this round ends. Any value but 2000 makes the game unranked.
    #[schema(minimum = 1, maximum = 2000)]
    pub max_rounds: u16,
}

impl Default for Setup {
    fn default() -> Self {
        Self { opponents: vec![Opponent::Classic], max_rounds: STANDARD_ROUNDS }
    }
}

impl Setup {
    /// Who plays each seat, the creator first.
    pub(super) fn rulers(&self) -> Vec<Ruler> {
        let opponents = self.opponents.iter().map(|Opponent::Classic| Ruler::Classic);
        std::iter::once(Ruler::Human).chain(opponents).collect()
    }
}

impl engine::Setup for Setup {
    fn controllers(&self) -> Vec<Controller> {
        self.rulers().into_iter().map(Ruler::controller).collect()
    }

    fn is_standard(&self) -> bool {
        self.max_rounds == STANDARD_ROUNDS
    }
}
