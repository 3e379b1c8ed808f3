//! Taking an action.

use uuid::Uuid;

use super::commit::Conditions;
use super::loaded::{LoadedGame, require_seat};
use super::log::LogEntry;
use super::pending::PendingTurn;
use super::{Answer, Games, Guards};
use crate::engine::{Mode, Rules};
use crate::service::{Caller, Error, Player, Result, UnconfirmedCaller};
use crate::store::cache_check::{CacheCheck, UnusedKey};
use crate::store::records::{GameRecord, Stage};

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
        // Each lost race means that another write won, so the database makes progress.
        loop {
            self.callers.confirm_token(caller.token).await?;
            let (record, state) = self.read_game::<M>(id).await?;
            let is_same = |entry: &LogEntry<M>| entry.answers(&request.action);
            if let Some(answer) = self.answer_again(player, &record, guards, is_same).await? {
                return Ok(answer);
            }
            require_seat::<M>(&record, player)?;
            let turn = request.take(&self.restore_and_cache(record, state)?.game, player)?;
            if let Some(answer) = self.answer_turn(turn, caller, guards).await? {
                return Ok(answer);
            }
        }
    }

    /// `None` if the commit loses a race.
    pub(super) async fn answer_turn<M: Mode>(
        &self,
        turn: PendingTurn<M>,
        caller: &Caller,
        guards: &Guards,
    ) -> Result<Option<Answer<M>>> {
        let (seat, idempotency_key) = (turn.entry.seat, guards.idempotency_key.as_deref());
        let conditions = Conditions { caller: Some(caller), idempotency_key, quota: None };
        let Some(played) = self.commit(turn, conditions).await? else { return Ok(None) };
        let events = played.events.as_ref().map(|events| events.seen_by(seat)).unwrap_or_default();
        let game = played.game.shown_to(&caller.player, events)?;
        Ok(Some(Answer { game, replayed: false }))
    }

    /// Fails if no action could be taken in this game, whatever the action is.
    pub async fn check_access<M: Mode>(
        &self,
        UnconfirmedCaller(caller): &UnconfirmedCaller,
        id: Uuid,
    ) -> Result<()> {
        self.current::<M>(&caller.clone().into(), id).await.map(drop)
    }

    /// The answer to a request whose idempotency key was already accepted. `is_same` says whether
    /// this request would make the entry that the key did.
    pub(super) async fn answer_again<M: Mode>(
        &self,
        player: &Player,
        record: &GameRecord,
        guards: &Guards,
        is_same: impl FnOnce(&LogEntry<M>) -> bool,
    ) -> Result<Option<Answer<M>>> {
        let Some(key) = &guards.idempotency_key else { return Ok(None) };
        let Some(turn) = self.store.turn_with_key(record.key, player.key, key).await? else {
            return Ok(None);
        };
        // Read again: the first try may have been committed just now.
        let (game, entry) =
            (self.load::<M>(record.id).await?, LogEntry::<M>::read(record.id, &turn)?);
        // A guest who has left may be shown what their leaving showed, and nothing later.
        let has_just_left =
            game.record.stage == Stage::Waiting && game.record.version == turn.version;
        if !has_just_left {
            require_seat::<M>(&game.record, player)?;
        }
        if !is_same(&entry) {
            return Err(Error::KeyReused);
        }
        let game = game.shown_to(player, entry.record.events.seen_by(entry.seat))?;
        Ok(Some(Answer { game, replayed: true }))
    }
}
