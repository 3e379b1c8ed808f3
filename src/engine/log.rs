//! What raises a game's version, and what came of it.

use serde::{Deserialize, Serialize};

use super::{Events, Offer, OfferKind, Rules, Seat, Undo};

/// What happened in one seat to make a version.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum LoggedAction<Action> {
    Acted(Action),
    /// A person took the seat, before the game started.
    Joined,
    /// A person gave the seat up, before the game started.
    Left,
    /// The person that the seat was reserved for said no.
    DeclinedSeat,
    /// The server played this, because the seat's time ran out.
    TimedOut(Action),
    /// The game returned to an earlier version.
    Undone(Undo),
    Offered(Offer),
    /// The open offers of one kind, or of all, were turned down or withdrawn.
    DeclinedOffers(Option<OfferKind>),
}

impl<Action> LoggedAction<Action> {
    /// What the rules were asked to carry out, if anything.
    pub fn played(&self) -> Option<&Action> {
        match self {
            Self::Acted(action) | Self::TimedOut(action) => Some(action),
            _ => None,
        }
    }

    pub fn undo(&self) -> Option<&Undo> {
        match self {
            Self::Undone(undo) => Some(undo),
            _ => None,
        }
    }
}

/// What an accepted action set off.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Record<R: Rules> {
    /// What the computer seats did next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replies: Vec<(Seat, R::Action)>,
    pub events: Events<R::Event>,
}

impl<R: Rules> Default for Record<R> {
    fn default() -> Self {
        Self { replies: Vec::new(), events: Events::default() }
    }
}
