//! Offers, as clients send and see them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{self, Seat};

/// What every person who is still in the game must send alike.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(in crate::http::routes) enum Offer {
    /// Ends the game with the reason `agreed`.
    Draw,
    /// Stops the turn clock, from the moment that all have agreed.
    Pause {
        /// Up to 30 days.
        #[schema(minimum = 1, maximum = 2_592_000)]
        seconds: u32,
    },
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(in crate::http::routes) enum OfferType {
    Draw,
    Pause,
}

/// An offer that not everyone has sent yet.
#[derive(Debug, Serialize, ToSchema)]
pub(in crate::http::routes) struct OpenOffer {
    pub r#type: OfferType,
    /// Only for a pause.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub seconds: Option<u32>,
    /// Those that have sent it, its maker first.
    pub seats: Vec<Seat>,
}

#[derive(Deserialize, ToSchema)]
pub(in crate::http::routes) struct DeclineQuery {
    /// Only the offers of this type. All of them unless set.
    pub r#type: Option<OfferType>,
}

impl From<Offer> for engine::Offer {
    fn from(offer: Offer) -> Self {
        match offer {
            Offer::Draw => Self::Draw,
            Offer::Pause { seconds } => Self::Pause { seconds },
        }
    }
}

impl From<engine::Offer> for Offer {
    fn from(offer: engine::Offer) -> Self {
        match offer {
            engine::Offer::Draw => Self::Draw,
            engine::Offer::Pause { seconds } => Self::Pause { seconds },
        }
    }
}

impl From<OfferType> for engine::OfferKind {
    fn from(kind: OfferType) -> Self {
        match kind {
            OfferType::Draw => Self::Draw,
            OfferType::Pause => Self::Pause,
        }
    }
}

impl From<engine::OpenOffer> for OpenOffer {
    fn from(engine::OpenOffer { offer, seats }: engine::OpenOffer) -> Self {
        match offer {
            engine::Offer::Draw => Self { r#type: OfferType::Draw, seconds: None, seats },
            engine::Offer::Pause { seconds } => {
                Self { r#type: OfferType::Pause, seconds: Some(seconds), seats }
            }
        }
    }
}
