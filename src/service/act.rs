//! Taking an action.

use std::sync::Arc;

use tokio::sync::Mutex;
use uuid::Uuid;

use super::game::seat_of;
use super::live::{Live, LogEntry};
use super::{Caller, Error, Game, Result, Service, Slot};
use crate::engine::{Mode, Record, Rules, Seat};
use crate::store::Advance;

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

/// A game with a person's action applied, not yet committed.
struct Draft<M: Mode> {
    game: Live<M>,
    seat: Seat,
    record: Record<M>,
}

impl Service {
    /// Applies an action and the computer seats' replies. It is on disk before this returns.
    pub async fn act<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        request: &ActionRequest<M>,
    ) -> Result<Answer<M>> {
        let slot = self.slot(id);
        let mut cached = slot.lock().await;
        let mut hopeful = cached.as_ref().and_then(|game| {
            let game: &Live<M> = game.downcast_ref()?;
            Draft::new(game.clone(), seat_of(&game.record, &caller.player)?, request).ok()
        });
        // Each lost race means that another write won, so the database makes progress.
        loop {
            let draft = if let Some(draft) = hopeful.take() {
                draft
            } else {
                self.look_up(caller.token).await?;
                let (game, seat) = self.load_seated::<M>(id, &caller.player).await?;
                if let Some(answer) = self.replay(caller, &game, request).await? {
                    return Ok(answer);
                }
                Draft::new(game, seat, request)?
            };
            let seat = draft.seat;
            if let Some((game, record)) = self.commit(draft, caller, request).await? {
                let shown = game.shown_to(seat, record.events.seen_by(seat))?;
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
        let Ok(slot) = self
            .games
            .get_or_insert_with(&id, || Ok::<_, std::convert::Infallible>(Slot::default()));
        slot
    }

    /// The answer to a request whose idempotency key was already accepted.
    async fn replay<M: Mode>(
        &self,
        caller: &Caller,
        game: &Live<M>,
        request: &ActionRequest<M>,
    ) -> Result<Option<Answer<M>>> {
        let (id, player) = (game.record.id, &caller.player);
        let Some(key) = &request.idempotency_key else { return Ok(None) };
        let Some(turn) = self.store.turn_with_key(game.record.key, player.key, key).await? else {
            return Ok(None);
        };
        let entry = LogEntry::<M>::read(id, &turn.entry)?;
        if entry.action != request.action {
            return Err(Error::KeyReused);
        }
        // The first try may have been committed since `game` was read.
        let (game, seat) = self.load_seated::<M>(id, player).await?;
        let game = game.shown_to(seat, entry.record.events.seen_by(seat))?;
        Ok(Some(Answer { game, replayed: true }))
    }

    /// Plays the replies and commits. `None` if the database no longer matches the draft's start.
    async fn commit<M: Mode>(
        &self,
        draft: Draft<M>,
        caller: &Caller,
        request: &ActionRequest<M>,
    ) -> Result<Option<(Live<M>, Record<M>)>> {
        let Draft { mut game, seat, record } = draft.with_replies().await?;
        let seats_before = game.record.seats.clone();
        game.record.version += 1;
        game.record.revision += 1;
        game.record.updated_at = self.clock.now();
        let results = game.sync_record().map_err(Error::internal)?;
        let entry = LogEntry { action: request.action.clone(), record };
        let advance = Advance {
            game: game.record.clone(),
            state: game.save()?,
            seat: seat.0,
            entry: entry.save()?,
            idempotency_key: request.idempotency_key.clone().map(|key| (caller.player.key, key)),
            token: Some(caller.token),
            seats_changed: game.record.seats != seats_before || game.record.end_reason.is_some(),
            results,
        };
        Ok(self.store.advance(advance).await?.then_some((game, entry.record)))
    }
}

impl<M: Mode> Draft<M> {
    fn new(mut game: Live<M>, seat: Seat, request: &ActionRequest<M>) -> Result<Self> {
        let current = game.record.version;
        if let Some(expected) = request.expected_version.filter(|&expected| expected != current) {
            return Err(Error::StaleVersion { expected, current });
        }
        let record = game.table.act(seat, &request.action)?;
        Ok(Self { game, seat, record })
    }

    /// Lets the computer seats think, away from the threads that serve requests.
    async fn with_replies(mut self) -> Result<Self> {
        if self.game.table.bot_to_act().is_none() {
            return Ok(self);
        }
        let thinking = tokio::task::spawn_blocking(move || {
            self.game.table.play_bots(&mut self.record);
            self
        });
        thinking.await.map_err(Error::internal)
    }
}
