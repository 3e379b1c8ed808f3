//! Taking an action.

use std::convert::Infallible;
use std::sync::Arc;

use tokio::sync::Mutex;
use uuid::Uuid;

use super::draft::{Draft, Origin};
use super::game::require_seat;
use super::live::{Deed, Live, LogEntry};
use super::{Caller, Error, Game, Player, Result, Service, Slot};
use crate::engine::{Mode, Rules, Seat};
use crate::store::GameKey;

pub(crate) struct ActionRequest<R: Rules> {
    pub action: R::Action,
    pub idempotency_key: Option<String>,
    pub expected_version: Option<i64>,
}

/// The game after a request that changes it.
pub(crate) struct Answer<R: Rules> {
    pub game: Game<R>,
    /// Whether an earlier try had already been accepted.
    pub replayed: bool,
}

impl<M: Mode> ActionRequest<M> {
    fn draft(&self, game: Live<M>, player: &Player) -> Result<Draft<M>> {
        let seat = require_seat::<M>(&game.record, player)?;
        let current = game.record.version;
        if let Some(expected) = self.expected_version.filter(|&expected| expected != current) {
            return Err(Error::StaleVersion { expected, current });
        }
        Draft::action(game, seat, &self.action)
    }
}

impl Service {
    /// Applies an action and the computer seats' replies. It is on disk before this returns.
    pub async fn act<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        request: &ActionRequest<M>,
    ) -> Result<Answer<M>> {
        let player = &caller.player;
        let origin = Origin {
            caller: Some(caller),
            idempotency_key: request.idempotency_key.as_deref(),
            newcomer: None,
        };
        let slot = self.slot(id);
        let mut cached = slot.lock().await;
        let known = cached.take().and_then(|game| game.downcast::<Live<M>>().ok());
        let mut hopeful = known.and_then(|game| request.draft(*game, player).ok());
        // Each lost race means that another write won, so the database makes progress.
        loop {
            let draft = if let Some(draft) = hopeful.take() {
                draft
            } else {
                self.look_up(caller.token).await?;
                let (record, state) = self.read_game::<M>(id).await?;
                if let Some(answer) = self.replay(player, (id, record.key), request).await? {
                    return Ok(answer);
                }
                require_seat::<M>(&record, player)?;
                request.draft(Live::restore(record, &state?)?, player)?
            };
            if let Some(Draft { game, seat, entry, .. }) = self.commit(draft, origin).await? {
                let shown = game.shown_to(player, entry.record.events.seen_by(seat))?;
                *cached = Some(Box::new(game));
                return Ok(Answer { game: shown, replayed: false });
            }
        }
    }

    /// Fails as an action on this game would before its body is looked at.
    pub async fn check_access<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<()> {
        self.look_up(caller.token).await?;
        self.load_seated::<M>(id, &caller.player).await.map(drop)
    }

    pub(super) fn remember<M: Mode>(&self, game: Live<M>) {
        self.games.insert(game.record.id, Arc::new(Mutex::new(Some(Box::new(game)))));
    }

    fn slot(&self, id: Uuid) -> Slot {
        let Ok(slot) = self.games.get_or_insert_with(&id, || Ok::<_, Infallible>(Slot::default()));
        slot
    }

    /// The answer to a request whose idempotency key was already accepted.
    async fn replay<M: Mode>(
        &self,
        player: &Player,
        (id, game): (Uuid, GameKey),
        request: &ActionRequest<M>,
    ) -> Result<Option<Answer<M>>> {
        let Some(key) = &request.idempotency_key else { return Ok(None) };
        let Some(turn) = self.store.turn_with_key(game, player.key, key).await? else {
            return Ok(None);
        };
        let entry = LogEntry::<M>::read(id, &turn.entry)?;
        if entry.action != Deed::Action(request.action.clone()) {
            return Err(Error::KeyReused);
        }
        // Read again: the first try may have been committed just now.
        let game = self
            .load::<M>(id)
            .await?
            .shown_to(player, entry.record.events.seen_by(Seat(turn.seat)))?;
        Ok(Some(Answer { game, replayed: true }))
    }
}
