//! Taking a seat in a game that waits.

use uuid::Uuid;

use super::Matchmaking;
use crate::engine::Mode;
use crate::service::games::{Conditions, Game, PendingTurn};
use crate::service::{Caller, Error, Result};
use crate::store::records::Quota;

/// Each join and leave lengthens the log, which counts against the host's storage.
const MOST_JOINS: i64 = 20;

impl Matchmaking {
    /// Takes a free seat. Joining again changes nothing.
    pub async fn join<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Game<M>> {
        loop {
            if let Some(game) = self.try_to_join(caller, id, self.quotas.of(&caller.player)).await?
            {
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
        let (player, game, now) =
            (&caller.player, self.games.load::<M>(id).await?, self.clock.now());
        if game.record.seat_of(player).is_some() {
            return game.shown_to(player, Vec::new()).map(Some);
        } else if game.record.lapses_at().is_some_and(|lapse| lapse <= now) {
            return Err(Error::GameOver);
        }
        let seat = game.seat_on_offer(Some(player))?;
        let is_uninvited = game.record.seat_awaiting(player.key).is_none();
        let host = game.record.host_player().filter(|_| is_uninvited);
        self.games.require_unblocked(player, host).await?;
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
        match self.games.commit(PendingTurn::join(game, seat, player), conditions).await? {
            Some(joined) => {
                if joined.game.record.is_live_duel() {
                    // They have expired, so the turn clock cancels any that this fails to.
                    let _ = self.cancel_withdrawn_requests().await;
                }
                joined.game.shown_to(player, Vec::new()).map(Some)
            }
            None => self.callers.confirm(caller).await.map(|_| None),
        }
    }

    async fn cancel_withdrawn_requests(&self) -> Result<()> {
        for game in self.store.withdrawn_requests().await? {
            self.modes.time_out(&self.games, game).await?;
        }
        Ok(())
    }
}
