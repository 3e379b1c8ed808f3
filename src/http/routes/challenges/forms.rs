//! What a client sends to make a challenge, and asks of its board.

use jiff::civil::Date;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::routes::rankings::{BoardDownload, BoardPart};
use crate::schema::placeholders::ModeSetup;
use crate::service::challenges;
use crate::time::Time;

/// Solo games that everyone plays on the same secret dice.
#[derive(Deserialize, ToSchema)]
#[schema(bound = "")]
pub(super) struct NewChallenge<Setup> {
    #[schema(min_length = 1, max_length = 64)]
    pub name: String,
    /// How many games each player gets.
    #[schema(default = 1, minimum = 1, maximum = 20)]
    pub games: Option<u8>,
    /// Within the next 90 days, and in a week unless set. Only games that are finished by then count.
    pub closes_at: Option<Time>,
    /// The standard one unless set.
    #[schema(value_type = Option<ModeSetup>)]
    pub setup: Option<Setup>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct DailyQuery {
    /// A day in UTC, today unless set.
    #[schema(value_type = Option<String>, format = Date)]
    pub date: Option<Date>,
    #[serde(flatten)]
    pub board: BoardDownload,
}

pub(super) fn wanted(BoardPart { players, around, paging }: BoardPart) -> challenges::BoardPart {
    challenges::BoardPart { players, around, paging: paging.into() }
}
