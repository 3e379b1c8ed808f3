//! Committing an undo. The replay that it needs belongs to `saves`.

use uuid::Uuid;

use super::loaded::{LoadedGame, require_undoable};
use super::log::{LogEntry, undos_in};
use super::pending::PendingTurn;
use super::{Answer, Games, Guards};
use crate::engine::{Mode, Table, Undo, Undos};
use crate::service::{Caller, Error, Result};
use crate::store::records::GameRecord;

/// Each read of a game's past begins with all of its undos.
const MOST_UNDOS: usize = 10_000;

pub(crate) struct UndoRequest {
    /// One action back, unless given.
    pub to_version: Option<i64>,
    pub guards: Guards,
}

impl UndoRequest {
    fn made<M: Mode>(&self, entry: &LogEntry<M>) -> bool {
        entry.action.undo().is_some_and(|undo| self.to_version.is_none_or(|to| to == undo.to))
    }

    fn undo_of<M: Mode>(&self, game: &LoadedGame<M>, undos: &Undos) -> Result<Undo> {
        let (latest, line) = (game.record.version, game.table.line(game.record.version));
        let to = self.to_version.or(line.undo_to).ok_or(Error::NothingToUndo)?;
        if !(0..=latest).contains(&to) {
            return Err(Error::no_such_version("to_version", to, latest));
        }
        if undos.count() >= MOST_UNDOS {
            return Err(Error::TooManyUndos(MOST_UNDOS));
        }
        Ok(undos.undo(line, latest, to))
    }
}

impl Games {
    /// Appends a version with the state and the dice of an earlier one, which `replay` supplies.
    pub(in crate::service) async fn undo<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        request: &UndoRequest,
        replay: impl AsyncFn(&GameRecord, &Undos, i64) -> Result<Table<M>>,
    ) -> Result<Answer<M>> {
        let _lock = self.locks.lock(id).await;
        let take = async |game: &LoadedGame<M>, seat| {
            require_undoable(&game.record)?;
            let undos = self.undos_of(&game.record).await?;
            let undo = request.undo_of(game, &undos)?;
            // The rules bound a game's actions, but with undos its log could grow for ever.
            self.quotas.require_storage(&caller.player).await?;
            let table = replay(&game.record, &undos, undo.line.position).await?;
            Ok(Some(PendingTurn::undo(LoadedGame { table, ..game.clone() }, seat, undo)))
        };
        self.change(caller, id, &request.guards, |entry| request.made(entry), take).await
    }

    pub(in crate::service) async fn undos_of(&self, game: &GameRecord) -> Result<Undos> {
        let turns = self.store.undos(game.key, game.version).await;
        undos_in(game.id, &turns.map_err(|error| Error::reading(game.id, error))?)
    }
}
