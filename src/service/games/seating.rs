//! People coming to a game, and going missing from it.

use uuid::Uuid;

use super::commit::Conditions;
use super::loaded::LoadedGame;
use super::pending::PendingTurn;
use super::{Game, GameSummary, Games};
use crate::engine::{Mode, Seat};
use crate::service::{Caller, Error, Result};
use crate::store::games::AbandonedSeat;
use crate::store::records::{PlayerKey, Quota};

/// Each coming and going lengthens the log, which its host is charged for.
const MOST_JOINS: i64 = 20;

impl Games {
    /// Takes the lowest free seat. Joining again changes nothing.
    pub(in crate::service) async fn join<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
    ) -> Result<Game<M>> {
        loop {
            if let Some(game) = self.try_to_join(caller, id, self.quota_of(&caller.player)).await? {
                return Ok(game);
            }
        }
    }

    /// `None` if it lost a race.
    pub(super) async fn try_to_join<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        quota: Quota,
    ) -> Result<Option<Game<M>>> {
        let (player, game, now) = (&caller.player, self.load::<M>(id).await?, self.clock.now());
        if game.record.seat_of(player).is_some() {
            return game.shown_to(player, Vec::new()).map(Some);
        } else if game.record.lapses_at().is_some_and(|lapse| lapse <= now) {
            return Err(Error::GameOver);
        }
        let seat = game.seat_on_offer(Some(player))?;
        if game.record.version >= MOST_JOINS
            && self.store.times_joined(game.record.key, player.key).await? >= MOST_JOINS
        {
            return Err(Error::TooManyJoins(MOST_JOINS));
        }
        if let Some(excess) = quota.excess(self.store.usage_of(player.key).await?) {
            return Err(excess.into());
        }
        let conditions =
            Conditions { caller: Some(caller), idempotency_key: None, quota: Some(quota) };
        match self.commit(PendingTurn::join(game, seat, player), conditions).await? {
            Some(joined) => joined.game.shown_to(player, Vec::new()).map(Some),
            None => self.callers.confirm(caller).await.map(|_| None),
        }
    }

    /// A game between people as someone with no seat may know it, and the seat that joining would give.
    pub(in crate::service) async fn preview<M: Mode>(
        &self,
        id: Uuid,
    ) -> Result<(GameSummary, Result<Seat>)> {
        let (record, state) = self.read_game::<M>(id).await?;
        if record.turn_seconds.is_none() {
            return Err(Error::NoSuchGame(M::NAME));
        }
        let game = LoadedGame::<M>::restore(record, state)?;
        Ok((GameSummary::of(&game.record, None)?, game.seat_on_offer(None)))
    }

    pub(in crate::service) async fn abandoned_seats(
        &self,
        erased: PlayerKey,
    ) -> Result<Vec<AbandonedSeat>> {
        Ok(self.store.abandoned_seats(erased).await?)
    }

    /// Quits for a seat whose player has been erased, unless it is out already or has been taken.
    pub(super) async fn quit_erased<M: Mode>(&self, id: Uuid, seat: Seat) -> Result<()> {
        loop {
            let game = self.load::<M>(id).await?;
            if game.record.seats.get(seat.index()).is_none_or(|held| held.player.is_some()) {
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

    /// Acts for a seat whose time is up, or whose place in a queue has lapsed. If the commit loses to the player or to another server,
    /// the next tick sees how things stand.
    pub(super) async fn time_out<M: Mode>(&self, id: Uuid) -> Result<()> {
        let game = self.load::<M>(id).await?;
        let (has_passed, host) = (|moment| moment <= self.clock.now(), game.record.host);
        if game.record.stage.deadline().is_some_and(has_passed) {
            self.commit(PendingTurn::time_out(game)?, Conditions::default()).await?;
        } else if game.record.lapses_at().is_some_and(has_passed) {
            self.commit(PendingTurn::act(game, host, &M::QUIT)?, Conditions::default()).await?;
        }
        Ok(())
    }
}
