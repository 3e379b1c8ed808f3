//! Tournaments as clients see them.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::{Seat, Thousandths};
use crate::http::routes::accounts::Player;
use crate::http::routes::paging::PageItem;
use crate::schema::placeholders::AnyModeName;
use crate::schema::{Schemas, Scope};
use crate::service::{self, tournaments};
use crate::time::Time;

/// A tournament without its standings.
#[derive(Serialize, ToSchema)]
pub(in crate::http::routes) struct TournamentSummary {
    pub(super) id: Uuid,
    #[schema(value_type = AnyModeName)]
    mode: String,
    pub(super) name: String,
    pub(super) format: TournamentFormat,
    pub(super) status: TournamentStatus,
    /// The current or last round, from 1. It is 0 until the start.
    pub(super) round: usize,
    /// How many rounds it lasts. Until the start, that may change with its players.
    pub(super) rounds: usize,
    games_per_pair: u8,
    turn_seconds: u32,
    rated: bool,
    /// The ids of the only players who may join. Null if anyone may.
    #[schema(required)]
    entrants: Option<Vec<Uuid>>,
    /// Null if they are erased or suspended.
    #[schema(required)]
    maker: Option<Player>,
    /// How many have joined, those who were withdrawn after the start included.
    players: usize,
    created_at: Time,
}

/// A tournament and its standings.
#[derive(Serialize, ToSchema)]
pub(super) struct Tournament {
    #[serde(flatten)]
    pub summary: TournamentSummary,
    pub items: Vec<TournamentStanding>,
    /// The `cursor` of the next page. Null on the last.
    #[schema(required)]
    pub next: Option<String>,
}

/// In a `round_robin`, 2 to 64 players all meet. In a `swiss`, up to 256 meet those with a like score.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum TournamentFormat {
    RoundRobin,
    Swiss,
}

/// It is `open` for joining until its maker starts it.
#[derive(Clone, Copy, Serialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum TournamentStatus {
    Open,
    Running,
    Finished,
    Cancelled,
}

/// One player's place in a tournament.
#[derive(Serialize, ToSchema)]
pub(super) struct TournamentStanding {
    /// Those who are level on `points` and `tie_break` share a rank.
    pub rank: usize,
    /// Null if they are erased or suspended.
    #[schema(required)]
    pub player: Option<Player>,
    /// 1 for a win or a bye, and a half for a draw.
    pub points: Thousandths,
    /// Sonneborn-Berger: for each game, the rival's `points` times what was scored against them.
    pub tie_break: Thousandths,
    /// These three count forfeits, and not a bye.
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub withdrawn: bool,
    #[schema(required)]
    pub withdrawn_reason: Option<WithdrawnReason>,
}

/// They `left`, missed two rounds in a row, or were `removed` by erasure or suspension.
#[derive(Clone, Copy, Serialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum WithdrawnReason {
    Left,
    NoShows,
    Removed,
}

/// One game of a round, or a bye.
#[derive(Serialize, ToSchema)]
pub(super) struct Pairing {
    pub round: usize,
    /// The game's id. Null for a bye or a forfeit, and for a moment while the round's games are created.
    #[schema(required)]
    pub game: Option<Uuid>,
    pub finished: bool,
    /// A bye has one.
    pub seats: Vec<PairedSeat>,
    /// Null until it is finished, and if no one won.
    #[schema(required)]
    winner: Option<Seat>,
    /// Null until it is finished. Then `bye`, `forfeit`, `no_show`, `abandoned`, or one of the reasons in the mode's rules.
    #[schema(required)]
    pub reason: Option<String>,
}

/// One side of a pairing.
#[derive(Serialize, ToSchema)]
pub(super) struct PairedSeat {
    seat: Seat,
    /// Null if they are erased or suspended.
    #[schema(required)]
    pub player: Option<Player>,
    /// Null until it is finished.
    #[schema(required)]
    pub points: Option<Thousandths>,
}

impl Tournament {
    pub fn new(
        tournament: tournaments::Tournament,
        paging: &service::Paging,
    ) -> Result<Self, service::Error> {
        let (standings, list) =
            (tournaments::standings_of(&tournament), ("standings", tournament.record.id));
        let service::Page { items, next } = service::Page::of_whole(standings, &list, paging)?;
        Ok(Self {
            summary: tournament.record.into(),
            items: items.into_iter().map(Into::into).collect(),
            next,
        })
    }
}

impl From<tournaments::TournamentRecord> for TournamentSummary {
    fn from(record: tournaments::TournamentRecord) -> Self {
        let (rounds, terms) = (tournaments::rounds_of(&record), record.terms);
        Self {
            id: record.id,
            mode: record.mode,
            name: terms.name,
            format: terms.format.into(),
            status: record.status.into(),
            round: record.round,
            rounds,
            games_per_pair: terms.games_per_pair,
            turn_seconds: terms.turn_seconds,
            rated: terms.rated,
            entrants: terms.entrants.map(Vec::from_iter),
            maker: record.maker.map(Into::into),
            players: record.players,
            created_at: record.created_at,
        }
    }
}

impl From<tournaments::Standing> for TournamentStanding {
    fn from(standing: tournaments::Standing) -> Self {
        Self {
            rank: standing.rank,
            player: standing.player.map(Into::into),
            points: standing.points,
            tie_break: standing.tie_break,
            wins: standing.wins,
            draws: standing.draws,
            losses: standing.losses,
            withdrawn: standing.withdrawn.is_some(),
            withdrawn_reason: standing.withdrawn.map(Into::into),
        }
    }
}

impl From<tournaments::PairedResult> for Pairing {
    fn from(
        tournaments::PairedResult { round, game, sides, reason }: tournaments::PairedResult,
    ) -> Self {
        let seats = Seat::all(sides.len()).zip(sides);
        let seats: Vec<_> = seats
            .map(|(seat, (player, points))| PairedSeat {
                seat,
                player: player.map(Into::into),
                points,
            })
            .collect();
        let winner = seats
            .iter()
            .find(|side| side.points == Some(Thousandths::whole(1)))
            .map(|side| side.seat);
        Self { round, game, finished: reason.is_some(), seats, winner, reason }
    }
}

impl From<TournamentFormat> for tournaments::Format {
    fn from(value: TournamentFormat) -> Self {
        match value {
            TournamentFormat::RoundRobin => Self::RoundRobin,
            TournamentFormat::Swiss => Self::Swiss,
        }
    }
}

impl From<tournaments::Format> for TournamentFormat {
    fn from(value: tournaments::Format) -> Self {
        match value {
            tournaments::Format::RoundRobin => Self::RoundRobin,
            tournaments::Format::Swiss => Self::Swiss,
        }
    }
}

impl From<tournaments::Status> for TournamentStatus {
    fn from(value: tournaments::Status) -> Self {
        match value {
            tournaments::Status::Open => Self::Open,
            tournaments::Status::Running => Self::Running,
            tournaments::Status::Finished => Self::Finished,
            tournaments::Status::Cancelled => Self::Cancelled,
        }
    }
}

impl From<tournaments::Withdrawal> for WithdrawnReason {
    fn from(value: tournaments::Withdrawal) -> Self {
        match value {
            tournaments::Withdrawal::Left => Self::Left,
            tournaments::Withdrawal::NoShows => Self::NoShows,
            tournaments::Withdrawal::Removed => Self::Removed,
        }
    }
}

impl PageItem for TournamentSummary {
    const PAGE: &'static str = "Tournaments";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}

impl PageItem for Pairing {
    const PAGE: &'static str = "Pairings";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}
