//! Turns that the server plays for a person: when their time is up, or their account is gone or suspended.

use uuid::Uuid;

use super::Games;
use super::commit::Conditions;
use super::pending::PendingTurn;
use crate::engine::{Mode, Seat};
use crate::service::{Error, Result};
use crate::store::records::{GameRecord, PlayerKey};

impl Games {
    /// Quits for a seat, unless it is out already or has another holder. An erased one is `None`.
    pub(super) async fn quit_for<M: Mode>(
        &self,
        id: Uuid,
        seat: Seat,
        holder: Option<PlayerKey>,
    ) -> Result<()> {
        loop {
            let game = self.load::<M>(id).await?;
            if game.record.seats.get(seat.index()).is_none_or(|held| held.holder() != holder) {
                return Ok(());
            }
            let turn = match PendingTurn::act(game, seat, &M::QUIT) {
                Err(Error::GameOver | Error::Refused { .. }) => return Ok(()),
                turn => turn?,
            };
            if self.commit(turn, Conditions::default()).await?.is_some() {
                return Ok(());
            }
        }
    }

    /// Acts for a seat whose time is up, or whose place in a queue has lapsed.
    pub(super) async fn time_out<M: Mode>(&self, id: Uuid) -> Result<()> {
        loop {
            let game = self.load::<M>(id).await?;
            let (has_passed, host) = (|moment| moment <= self.clock.now(), game.record.host);
            let turn = if game.record.stage.deadline().is_some_and(has_passed) {
                match self.no_show_in(&game.record).await? {
                    Some(seat) => PendingTurn::time_out_with(game, seat, M::QUIT)?,
                    None => PendingTurn::time_out(game)?,
                }
            } else if game.record.lapses_at().is_some_and(has_passed) {
                PendingTurn::act(game, host, &M::QUIT)?
            } else {
                return Ok(());
            };
            // It can lose to a turn in its batch that then fails, which leaves it still due.
            if self.commit(turn, Conditions::default()).await?.is_some() {
                return Ok(());
            }
        }
    }

    /// The seat in turn, if it has never acted in a live duel or a tournament. Its rival should not have to sit
    /// through three such turns. In a tournament the rival first gets a turn too, to show that they are there.
    async fn no_show_in(&self, game: &GameRecord) -> Result<Option<Seat>> {
        let is_in_a_tournament = game.tournament().is_some();
        let Some(seat) = game.stage.to_act().filter(|_| is_in_a_tournament || game.is_live_duel())
        else {
            return Ok(None);
        };
        let have_acted = self.store.seats_that_acted(game.key).await?;
        let is_first_turn =
            have_acted.is_empty() && game.seats.iter().all(|held| held.missed_turns == 0);
        Ok(Some(seat)
            .filter(|seat| !(have_acted.contains(seat) || is_in_a_tournament && is_first_turn)))
    }
}
