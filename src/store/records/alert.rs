//! Something that a player's webhook may be told of.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{GameRecord, PlayerKey, SeatRecord};
use crate::engine::{Offer, Outcome};
use crate::time::Time;

/// Whoever plays shorter turns is at the game, and needs no alerts of them.
pub(crate) const SHORTEST_ALERTED_TURN_SECONDS: u32 = 10 * 60;

/// It is stored as JSON until it is delivered. It holds no names, since they change and are erased.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Alert {
    pub to: PlayerKey,
    /// Whose doing it was, if that matters to the news.
    pub from: Option<PlayerKey>,
    pub at: Time,
    pub game: Uuid,
    pub mode: String,
    pub version: i64,
    pub deadline: Option<Time>,
    pub news: News,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum News {
    YourTurn,
    DeadlineNear,
    Invited {
        is_rematch: bool,
    },
    Offered {
        offer: Offer,
    },
    /// A game that was cancelled has no outcome.
    GameOver {
        reason: String,
        outcome: Option<Outcome>,
    },
}

/// What a webhook can subscribe to.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum WebhookEvent {
    YourTurn,
    DeadlineNear,
    Invited,
    Offered,
    GameOver,
}

impl News {
    pub fn event(&self) -> WebhookEvent {
        match self {
            Self::YourTurn => WebhookEvent::YourTurn,
            Self::DeadlineNear => WebhookEvent::DeadlineNear,
            Self::Invited { .. } => WebhookEvent::Invited,
            Self::Offered { .. } => WebhookEvent::Offered,
            Self::GameOver { .. } => WebhookEvent::GameOver,
        }
    }
}

impl Alert {
    pub fn new(game: &GameRecord, to: PlayerKey, from: Option<PlayerKey>, news: News) -> Self {
        Self {
            to,
            from,
            at: game.updated_at,
            game: game.id,
            mode: game.mode.clone(),
            version: game.version,
            deadline: game.stage.deadline(),
            news,
        }
    }

    /// For the player whose turn has just begun, if turns are long enough.
    pub fn of_new_turn(game: &GameRecord) -> Option<Self> {
        let is_slow = game.turn_seconds? >= SHORTEST_ALERTED_TURN_SECONDS;
        let player = game.seats.get(game.stage.to_act()?.index())?.keeper()?;
        is_slow.then(|| Self::new(game, player, None, News::YourTurn))
    }

    /// For those whom a new game invites, and for the first player of one that a tournament has made.
    pub(in crate::store) fn of_new_game(game: &GameRecord) -> Vec<Self> {
        let host = game.host_player().map(|host| host.key);
        let invited = game.seats.iter().filter_map(SeatRecord::awaited).map(|invitee| {
            Self::new(game, invitee, host, News::Invited { is_rematch: game.is_rematch() })
        });
        invited.chain(game.tournament().and_then(|_| Self::of_new_turn(game))).collect()
    }
}
