//! Games as those who have no seat in them see them.

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::problem::Code;
use crate::http::routes::accounts::Player;
use crate::http::routes::games::{GameSummary, InvitationKind, Status};
use crate::http::routes::paging::PageItem;
use crate::schema::placeholders::{ModeName, ModeSetup};
use crate::schema::{Schemas, Scope};
use crate::service::games::{self, UnrankedReason, WaitingIn};
use crate::service::{Error, matchmaking};
use crate::time::Time;

#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct ListedGame(pub GameSummary);

impl PageItem for ListedGame {
    const PAGE: &'static str = "Lobby";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<GameSummary>(scope)
    }
}

/// What there is to know of a game before joining it.
#[derive(Serialize, ToSchema)]
pub(super) struct Invitation {
    id: Uuid,
    #[schema(value_type = ModeName)]
    mode: String,
    status: Status,
    /// Null once they have erased their account.
    #[schema(required)]
    host: Option<Player>,
    #[schema(value_type = ModeSetup)]
    setup: Box<RawValue>,
    /// Whether the host chose the seed, and so can know the dice.
    seeded: bool,
    turn_seconds: u32,
    /// How many more people it waits for.
    free_seats: usize,
    /// By anyone who has its id. A reserved seat is only for its own player.
    joinable: bool,
    /// Unless it is joinable: `game_full`, or `game_over` if it was cancelled.
    #[schema(required)]
    refusal: Option<&'static str>,
}

impl From<matchmaking::Invitation> for Invitation {
    fn from(matchmaking::Invitation { game, refusal }: matchmaking::Invitation) -> Self {
        let (seeded, host) = (game.unranked == Some(UnrankedReason::Seed), game.host);
        let (GameSummary { id, mode, status, setup, turn_seconds, seats, .. }, joinable) =
            (game.into(), refusal.is_none());
        let is_waiting =
            matches!(status, Status::Waiting) && !matches!(refusal, Some(Error::GameOver));
        let free =
            seats.iter().filter(|held| is_waiting && held.player.is_none() && held.bot.is_none());
        Self {
            id,
            mode,
            status,
            setup,
            seeded,
            turn_seconds: turn_seconds.unwrap_or_default(),
            free_seats: free.count(),
            host: seats.into_iter().nth(host.index()).and_then(|held| held.player),
            joinable,
            refusal: refusal.map(|refusal| Code::of(&refusal).1),
        }
    }
}

/// A game that keeps a seat for you. Join it to accept.
#[derive(Serialize, ToSchema)]
pub(super) struct OwnInvitation {
    /// The game's.
    id: Uuid,
    #[schema(value_type = ModeName)]
    mode: String,
    kind: InvitationKind,
    /// Who asks.
    #[schema(required)]
    host: Option<Player>,
    #[schema(value_type = ModeSetup)]
    setup: Box<RawValue>,
    /// Whether the host chose the seed, and so can know the dice.
    seeded: bool,
    rated: bool,
    turn_seconds: u32,
    created_at: Time,
}

impl From<games::GameSummary> for OwnInvitation {
    fn from(game: games::GameSummary) -> Self {
        let is_rematch = game.waiting_in == Some(WaitingIn::Rematch);
        let host = game.seats.into_iter().nth(game.host.index()).and_then(|held| held.player);
        Self {
            id: game.id,
            mode: game.mode,
            kind: if is_rematch { InvitationKind::Rematch } else { InvitationKind::Game },
            host: host.map(Into::into),
            setup: game.setup,
            seeded: game.unranked == Some(UnrankedReason::Seed),
            rated: game.rated,
            turn_seconds: game.turn_seconds.unwrap_or_default(),
            created_at: game.created_at,
        }
    }
}

impl PageItem for OwnInvitation {
    const PAGE: &'static str = "OwnInvitations";

    fn publish_item(schemas: &mut Schemas, _: &Scope) -> Value {
        schemas.of_any_mode::<Self>()
    }
}
