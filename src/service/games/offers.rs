//! Offering a draw or a pause, and declining one.

use uuid::Uuid;

use super::loaded::{LoadedGame, require_seat};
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
        let (player, _lock) = (&caller.player, self.locks.lock(id).await);
        // Each lost race means that another write won, so the database makes progress.
        loop {
            self.callers.confirm_token(caller.token).await?;
            let (record, state) = self.read_game::<M>(id).await?;
            let again = self.answer_again(player, &record, guards, |entry| request.made(entry));
            if let Some(answer) = again.await? {
                return Ok(answer);
            }
            let seat = require_seat::<M>(&record, player)?;
            guards.check(&record)?;
            let game = LoadedGame::<M>::restore(record, state)?;
            let Some(turn) = request.take(&game, seat)? else {
                return Ok(Answer { game: game.shown_to(player, Vec::new())?, replayed: false });
            };
            if let Some(answer) = self.answer_turn(turn, caller, guards).await? {
                return Ok(answer);
            }
        }
    }
}
