//! What a client sends to make a tournament, and asks of one.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::views::TournamentFormat;
use crate::http::api::Format;
use crate::service::{self, tournaments};

const USUAL_TURN_SECONDS: u32 = 60;
const LONGEST_PAGE: u32 = 1000;

/// Duels that the server pairs, round by round.
#[derive(Deserialize, ToSchema)]
pub(super) struct NewTournament {
    #[schema(min_length = 1, max_length = 64)]
    name: String,
    format: TournamentFormat,
    /// Only for a `swiss`. Unless it is set, enough to find one winner. It is cut to the most in which no pair repeats.
    #[schema(minimum = 1, maximum = 20)]
    rounds: Option<u8>,
    /// A pair's games are played at the same time, on fresh dice and with the seats swapped.
    #[schema(default = 1, minimum = 1, maximum = 10)]
    games_per_pair: Option<u8>,
    /// How long a player has for a turn. At least 30 if it is rated.
    #[schema(default = 60, minimum = 5, maximum = 604_800)]
    turn_seconds: Option<u32>,
    /// The ids of the only players who may join. Anyone who has the tournament's id may, unless set.
    #[schema(max_items = 256)]
    entrants: Option<Vec<Uuid>>,
    /// Whether its games move ratings.
    #[serde(default)]
    #[schema(default = false)]
    rated: bool,
}

impl From<NewTournament> for tournaments::Terms {
    fn from(form: NewTournament) -> Self {
        Self {
            name: form.name,
            format: form.format.into(),
            rounds: form.rounds,
            games_per_pair: form.games_per_pair.unwrap_or(1),
            turn_seconds: form.turn_seconds.unwrap_or(USUAL_TURN_SECONDS),
            rated: form.rated,
            entrants: form.entrants.map(FromIterator::from_iter),
        }
    }
}

/// Its pages are long, so that one holds any tournament's standings.
#[derive(Default, Deserialize, ToSchema)]
pub(super) struct TournamentQuery {
    pub format: Option<Format>,
    /// The most items to return.
    #[schema(default = 1000, minimum = 1, maximum = 1000)]
    limit: Option<u32>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct TournamentGamesQuery {
    /// Only the games of this round.
    #[schema(minimum = 1, maximum = 63)]
    pub round: Option<u8>,
    #[serde(flatten)]
    pub part: TournamentQuery,
}

impl From<TournamentQuery> for service::Paging {
    fn from(query: TournamentQuery) -> Self {
        Self { limit: query.limit.unwrap_or(LONGEST_PAGE), cursor: query.cursor }
    }
}
