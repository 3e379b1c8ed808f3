//! What a client sends to make a challenge, and asks of its board.

use jiff::civil::Date;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::api::Format;
use crate::http::problem::Problem;
use crate::http::routes::paging::Paging;
use crate::http::routes::rankings::{BoardDownload, BoardPart};
use crate::schema::placeholders::{ModeMetric, ModeSetup};
use crate::service::challenges::{self, Entry};
use crate::time::Time;

/// The usual limit has no room for 500 entrants.
pub(super) const LARGEST_BODY: usize = 64 * 1024;

/// Solo games that everyone plays on the same secret dice.
#[derive(Deserialize, ToSchema)]
#[schema(bound = "")]
pub(super) struct NewChallenge<Setup> {
    #[schema(min_length = 1, max_length = 64)]
    pub name: String,
    /// How many games each player gets.
    #[schema(default = 1, minimum = 1, maximum = 20)]
    pub games: Option<u8>,
    /// The ids of the only players who may play. Anyone who has the challenge's id may, unless set.
    #[schema(max_items = 500)]
    pub entrants: Option<Vec<Uuid>>,
    /// What its board totals. The mode's default metric unless set.
    #[schema(value_type = Option<ModeMetric>)]
    pub metric: Option<String>,
    /// When play may begin. Now unless set.
    pub opens_at: Option<Time>,
    /// Within the next 90 days, and a week after it opens unless set. Only games that are finished by then count.
    pub closes_at: Option<Time>,
    /// The standard one unless set.
    #[schema(value_type = Option<ModeSetup>)]
    pub setup: Option<Setup>,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub(super) struct ChallengeChange {
    #[schema(min_length = 1, max_length = 64)]
    name: Option<String>,
    /// The ids of the only players who may start games from now on.
    #[schema(max_items = 500)]
    entrants: Option<Vec<Uuid>>,
    /// True drops the list of entrants.
    #[serde(default)]
    open_to_anyone: bool,
    opens_at: Option<Time>,
    /// A time that has passed closes it now, for good.
    closes_at: Option<Time>,
}

impl TryFrom<ChallengeChange> for challenges::ChangeRequest {
    type Error = Problem;

    fn try_from(form: ChallengeChange) -> Result<Self, Problem> {
        let entry = match (form.entrants, form.open_to_anyone) {
            (Some(_), true) => {
                return Err(Problem::invalid(
                    "open_to_anyone",
                    "Give either `entrants` or `open_to_anyone`, not both.",
                ));
            }
            (Some(ids), false) => Some(Entry::Only(ids.into_iter().collect())),
            (None, is_open) => is_open.then_some(Entry::Anyone),
        };
        Ok(Self { name: form.name, entry, opens_at: form.opens_at, closes_at: form.closes_at })
    }
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ChallengeResultsQuery {
    pub format: Option<Format>,
    #[serde(flatten)]
    pub paging: Paging,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct DailyQuery {
    /// A day in UTC, today unless set.
    #[schema(value_type = Option<String>, format = Date)]
    pub date: Option<Date>,
    #[serde(flatten)]
    pub board: BoardDownload,
}

pub(super) fn wanted(
    BoardPart { players, programs, around, paging }: BoardPart,
) -> challenges::BoardPart {
    challenges::BoardPart { players, programs: programs.into(), around, paging: paging.into() }
}
