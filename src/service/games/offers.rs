//! Offering a draw or a pause, and declining one.

use uuid::Uuid;

use super::loaded::LoadedGame;
use super::log::LogEntry;
use super::pending::PendingTurn;
use super::{Answer, Games, Guards};
use crate::engine::{LoggedAction, Mode, Offer, OfferKind, Seat};
use crate::service::{Caller, Result};

#[derive(Clone, Copy)]
pub(crate) enum OfferRequest {
    Send(Offer),
    /// The open offers of one kind, or of all.
    Decline(Option<OfferKind>),
}

impl OfferRequest {
    fn made<M: Mode>(self, entry: &LogEntry<M>) -> bool {
        entry.action
            == match self {
                Self::Send(offer) => LoggedAction::Offered(offer),
                Self::Decline(kind) => LoggedAction::DeclinedOffers(kind),
            }
    }

    /// `None` if the offers already stand as it asks.
    fn take<M: Mode>(self, game: &LoadedGame<M>, seat: Seat) -> Result<Option<PendingTurn<M>>> {
        game.people_who_must_agree(seat)?;
        let offers = &game.table.offers;
        match self {
            Self::Send(offer) if !offers.senders_of(offer).contains(&seat) => {
                PendingTurn::offer(game.clone(), seat, offer).map(Some)
            }
            Self::Decline(kind) if offers.open().iter().any(|open| open.is_of(kind)) => {
                PendingTurn::decline_offers(game.clone(), seat, kind).map(Some)
            }
            _ => Ok(None),
        }
    }
}

impl Games {
    /// Each change to a game's offers is a version of it.
    pub async fn change_offers<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        request: OfferRequest,
        guards: &Guards,
    ) -> Result<Answer<M>> {
        let _lock = self.locks.lock(id).await;
        let take = async |game: &LoadedGame<M>, seat| request.take(game, seat);
        self.change(caller, id, guards, |entry| request.made(entry), take).await
    }
}
