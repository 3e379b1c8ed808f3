//! What actions, undos and offers share: their guards, their retries and their answer.

use uuid::Uuid;

use super::commit::Conditions;
use super::loaded::{LoadedGame, require_seat};
use super::log::LogEntry;
use super::pending::PendingTurn;
use super::{Answer, Games, Guards};
use crate::engine::{Mode, Seat};
use crate::service::{Caller, Error, Player, Result};
use crate::store::records::{GameRecord, Stage};

impl Games {
    /// Reads a game, and commits the turn that `take` makes for the caller's seat, if it makes one.
    /// The game's lock must be held. `is_same` is as for [`Self::answer_again`].
    pub(super) async fn change<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        guards: &Guards,
        is_same: impl Fn(&LogEntry<M>) -> bool,
        take: impl AsyncFn(&LoadedGame<M>, Seat) -> Result<Option<PendingTurn<M>>>,
    ) -> Result<Answer<M>> {
        let player = &caller.player;
        // Each lost race means that another write won, so the database makes progress.
        loop {
            self.callers.confirm_token(caller.token).await?;
            let (record, state) = self.read_game::<M>(id).await?;
            if let Some(answer) = self.answer_again(player, &record, guards, &is_same).await? {
                return Ok(answer);
            }
            let seat = require_seat::<M>(&record, player)?;
            let game = &self.restore_and_cache(record, state)?.game;
            guards.check(&game.record)?;
            let Some(turn) = take(game, seat).await? else {
                return Ok(Answer { game: game.shown_to(player, Vec::new())?, replayed: false });
            };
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

    /// The answer to a request whose idempotency key was already accepted. `is_same` says whether
    /// this request would make the entry that the key did.
    async fn answer_again<M: Mode>(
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
