//! Why a game is unranked or waiting, and why a seat is out or reserved, as clients are told.

use serde::Serialize;
use utoipa::ToSchema;

use crate::service::games;

/// The first that holds of: it is a `fork`, an `import` or of a `challenge`; you chose the `seed`; it is between people;
/// its `setup` is not the standard one; you asked for `practice`; you asked for an older `rules_version`.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::http::routes) enum UnrankedReason {
    Fork,
    Import,
    Challenge,
    Seed,
    Multiplayer,
    Setup,
    Practice,
    OldRules,
}

/// Its player quit, ran out of time or erased their account, or it was defeated in play.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::http::routes) enum OutBy {
    Quit,
    TimedOut,
    Erased,
    Defeated,
}

/// A `queue` fills its free seat with whoever asks next, and a `rematch` with the same people as before.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::http::routes) enum WaitingIn {
    Queue,
    Rematch,
}

impl From<games::WaitingIn> for WaitingIn {
    fn from(way: games::WaitingIn) -> Self {
        match way {
            games::WaitingIn::Queue => Self::Queue,
            games::WaitingIn::Rematch => Self::Rematch,
        }
    }
}

impl From<games::UnrankedReason> for UnrankedReason {
    fn from(reason: games::UnrankedReason) -> Self {
        match reason {
            games::UnrankedReason::Fork => Self::Fork,
            games::UnrankedReason::Import => Self::Import,
            games::UnrankedReason::Challenge => Self::Challenge,
            games::UnrankedReason::Seed => Self::Seed,
            games::UnrankedReason::Multiplayer => Self::Multiplayer,
            games::UnrankedReason::Setup => Self::Setup,
            games::UnrankedReason::Practice => Self::Practice,
            games::UnrankedReason::OldRules => Self::OldRules,
        }
    }
}

impl From<games::OutBy> for OutBy {
    fn from(cause: games::OutBy) -> Self {
        match cause {
            games::OutBy::Quit => Self::Quit,
            games::OutBy::TimedOut => Self::TimedOut,
            games::OutBy::Erased => Self::Erased,
            games::OutBy::Defeated => Self::Defeated,
        }
    }
}

/// You are asked to a new `game`, or for a `rematch`.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::http::routes) enum InvitationKind {
    Game,
    Rematch,
}

impl From<games::InvitationKind> for InvitationKind {
    fn from(kind: games::InvitationKind) -> Self {
        match kind {
            games::InvitationKind::Game => Self::Game,
            games::InvitationKind::Rematch => Self::Rematch,
        }
    }
}
