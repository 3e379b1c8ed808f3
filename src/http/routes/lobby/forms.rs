//! What a client sends to find an opponent.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::service::matchmaking;

#[derive(Deserialize, ToSchema)]
pub(super) struct QueueRequest {
    #[serde(default)]
    #[schema(default = Pace::default)]
    pub pace: Pace,
    pub opponents: Option<Opponents>,
}

/// Whom you will play. Unless it is set, a person waits for `people`, and a program for `anyone`.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = QueueOpponents)]
pub(super) enum Opponents {
    People,
    Anyone,
}

impl From<Opponents> for matchmaking::Opponents {
    fn from(opponents: Opponents) -> Self {
        match opponents {
            Opponents::People => Self::People,
            Opponents::Anyone => Self::Anyone,
        }
    }
}

/// `live` gives 60 seconds a turn, and `slow` a day.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Pace {
    #[default]
    Live,
    Slow,
}

impl From<Pace> for matchmaking::Pace {
    fn from(pace: Pace) -> Self {
        match pace {
            Pace::Live => Self::Live,
            Pace::Slow => Self::Slow,
        }
    }
}
