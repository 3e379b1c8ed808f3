//! Turns that the server plays for a person: when their time is up, their account is gone or suspended, or they decline a seat.

use uuid::Uuid;

use super::Games;
use super::commit::Conditions;
use super::loaded::LoadedGame;
use super::pending::PendingTurn;
use crate::engine::{Mode, Seat};
use crate::service::{Error, Result};
use crate::store::records::{GameRecord, PlayerKey, Stage};

impl Games {
    /// Quits for a seat, unless it is out already or has another holder. An erased one is `None`.
    pub(super) async fn quit_for<M: Mode>(
        &self,
        id: Uuid,
        seat: Seat,
        holder: Option<PlayerKey>,
    ) -> Result<()> {
        let quit = async |game: LoadedGame<M>| {
            if game.record.seats.get(seat.index()).is_none_or(|held| held.holder() != holder) {
                return Ok(None);
            }
            match PendingTurn::act(game, seat, &M::QUIT) {
                Err(Error::GameOver | Error::Refused { .. }) => Ok(None),
                turn => turn.map(Some),
            }
        };
        self.play_if_due(id, quit).await
    }

    /// Acts for a seat whose time is up, or whose place in a queue has lapsed.
    pub(super) async fn time_out<M: Mode>(&self, id: Uuid) -> Result<()> {
        let time_out = async |game: LoadedGame<M>| {
            let (has_passed, host) = (|moment| moment <= self.clock.now(), game.record.host);
            Ok(if game.record.stage.deadline().is_some_and(has_passed) {
                Some(match self.no_show_in(&game.record).await? {
                    Some(seat) => PendingTurn::time_out_with(game, seat, M::QUIT)?,
                    None => PendingTurn::time_out(game)?,
                })
            } else if game.record.lapses_at().is_some_and(has_passed) {
                Some(PendingTurn::act(game, host, &M::QUIT)?)
            } else {
                None
            })
        };
        self.play_if_due(id, time_out).await
    }

    /// Does nothing unless the game still waits for this player's answer.
    pub(super) async fn decline_seat<M: Mode>(&self, id: Uuid, player: PlayerKey) -> Result<()> {
        let decline = async |game: LoadedGame<M>| {
            let seat =
                game.record.seat_awaiting(player).filter(|_| game.record.stage == Stage::Waiting);
            Ok(seat.map(|seat| PendingTurn::decline_seat(game, seat)))
        };
        self.play_if_due(id, decline).await
    }

    /// Commits the turn that `due` makes of a game, if it makes one. After a lost race it asks again,
    /// since the turn that won may have failed, or have left this one due.
    async fn play_if_due<M: Mode, Due: Future<Output = Result<Option<PendingTurn<M>>>>>(
        &self,
        id: Uuid,
        due: impl Fn(LoadedGame<M>) -> Due,
    ) -> Result<()> {
        while let Some(turn) = due(self.load(id).await?).await? {
            if self.commit(turn, Conditions::default()).await?.is_some() {
                break;
            }
        }
        Ok(())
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
