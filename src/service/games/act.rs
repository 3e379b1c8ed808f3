//! Taking an action.

use uuid::Uuid;

use super::commit::Origin;
use super::loaded::{LoadedGame, require_seat};
use super::log::LogEntry;
use super::pending::PendingTurn;
use super::{Answer, Games, HostedMode};
use crate::engine::{Mode, Rules};
use crate::service::{Error, Player, Result, UnconfirmedCaller};
use crate::store::records::GameKey;

pub(crate) struct ActionRequest<R: Rules> {
    pub action: R::Action,
    pub idempotency_key: Option<String>,
    pub expected_version: Option<i64>,
}

impl<M: Mode> ActionRequest<M> {
    fn take(&self, game: LoadedGame<M>, player: &Player) -> Result<PendingTurn<M>> {
        let seat = require_seat::<M>(&game.record, player)?;
        let current = game.record.version;
        if let Some(expected) = self.expected_version.filter(|&expected| expected != current) {
            return Err(Error::StaleVersion { expected, current });
        }
        PendingTurn::act(game, seat, &self.action)
    }
}

impl Games {
    /// Applies an action and the computer seats' replies. It is on disk before this returns.
    pub async fn act<M: Mode>(
        &self,
        mode: &HostedMode<M>,
        UnconfirmedCaller(caller): &UnconfirmedCaller,
        id: Uuid,
        request: &ActionRequest<M>,
    ) -> Result<Answer<M>> {
        let (player, idempotency_key) = (&caller.player, request.idempotency_key.as_deref());
        let origin = Origin { caller: Some(caller), idempotency_key, quota: None };
        let slot = mode.slot(id);
        let mut cached = slot.lock().await;
        let mut from_cache = cached.take().and_then(|game| request.take(game, player).ok());
        // Each lost race means that another write won, so the database makes progress.
        loop {
            let turn = if let Some(turn) = from_cache.take() {
                turn
            } else {
                self.callers.confirm(caller).await?;
                let (record, state) = self.read_game::<M>(id).await?;
                if let Some(answer) = self.answer_again(player, (id, record.key), request).await? {
                    return Ok(answer);
                }
                require_seat::<M>(&record, player)?;
                request.take(LoadedGame::restore(record, state)?, player)?
            };
            if let Some(PendingTurn { game, entry, .. }) = self.commit(turn, origin).await? {
                let shown = game.shown_to(
                    player,
                    entry.record.events.seen_by(entry.seat),
                    self.clock.now(),
                )?;
                *cached = Some(game);
                return Ok(Answer { game: shown, replayed: false });
            }
        }
    }

    /// Fails as an action on this game would before the action itself is looked at.
    pub async fn check_access<M: Mode>(
        &self,
        UnconfirmedCaller(caller): &UnconfirmedCaller,
        id: Uuid,
    ) -> Result<()> {
        let caller = self.callers.confirm(caller).await?;
        self.resume::<M>(&caller.into(), id).await.map(drop)
    }

    /// The answer to a request whose idempotency key was already accepted.
    async fn answer_again<M: Mode>(
        &self,
        player: &Player,
        (id, game): (Uuid, GameKey),
        request: &ActionRequest<M>,
    ) -> Result<Option<Answer<M>>> {
        let Some(key) = &request.idempotency_key else { return Ok(None) };
        let Some(turn) = self.store.turn_with_key(game, player.key, key).await? else {
            return Ok(None);
        };
        // Read again: the first try may have been committed just now.
        let (game, entry) = (self.load::<M>(id).await?, LogEntry::<M>::read(id, &turn)?);
        if !entry.answers(&request.action) {
            return Err(Error::KeyReused);
        }
        let game =
            game.shown_to(player, entry.record.events.seen_by(entry.seat), self.clock.now())?;
        Ok(Some(Answer { game, replayed: true }))
    }
}
