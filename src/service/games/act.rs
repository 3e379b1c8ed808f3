//! Taking an action.

use uuid::Uuid;

use super::loaded::{LoadedGame, require_seat};
use super::log::LogEntry;
use super::pending::PendingTurn;
use super::{Answer, Games, Guards};
use crate::engine::{Mode, Rules};
use crate::service::{Player, Result, UnconfirmedCaller};
use crate::store::cache_check::{CacheCheck, UnusedKey};

pub(crate) struct ActionRequest<R: Rules> {
    pub action: R::Action,
    pub guards: Guards,
}

impl<M: Mode> ActionRequest<M> {
    fn take(&self, game: &LoadedGame<M>, player: &Player) -> Result<PendingTurn<M>> {
        let seat = require_seat::<M>(&game.record, player)?;
        self.guards.check(&game.record)?;
        PendingTurn::act(game.clone(), seat, &self.action)
    }
}

impl Games {
    /// Applies an action and the computer seats' replies. It is on disk before this returns.
    pub async fn act<M: Mode>(
        &self,
        UnconfirmedCaller(caller): &UnconfirmedCaller,
        id: Uuid,
        request: &ActionRequest<M>,
    ) -> Result<Answer<M>> {
        let (player, guards) = (&caller.player, &request.guards);
        let _lock = self.locks.lock(id).await;
        if let Some(cached) = self.cache.latest::<M>(id) {
            match request.take(&cached.game, player) {
                Ok(turn) => {
                    if let Some(answer) = self.answer_turn(turn, caller, guards).await? {
                        return Ok(answer);
                    }
                }
                Err(refusal) => {
                    let unused_key = guards
                        .idempotency_key
                        .clone()
                        .map(|key| UnusedKey { player: player.key, key });
                    let check =
                        CacheCheck { token: Some(caller.token), unused_key, ..cached.check() };
                    if self.cache_checker.passes(check).await? {
                        return Err(refusal);
                    }
                }
            }
        }
        let is_same = |entry: &LogEntry<M>| entry.answers(&request.action);
        let take = async |game: &LoadedGame<M>, seat| {
            PendingTurn::act(game.clone(), seat, &request.action).map(Some)
        };
        self.change(caller, id, guards, is_same, take).await
    }

    /// Fails if no action could be taken in this game, whatever the action is.
    pub async fn check_access<M: Mode>(
        &self,
        UnconfirmedCaller(caller): &UnconfirmedCaller,
        id: Uuid,
    ) -> Result<()> {
        self.current::<M>(&caller.clone().into(), id).await.map(drop)
    }
}
