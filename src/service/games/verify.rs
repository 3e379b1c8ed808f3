//! Holding a saved game to its log.

use uuid::Uuid;

use super::loaded::{LoadedGame, rules_version_of, stage_of};
use super::log::LogEntry;
use super::{GameSummary, Games};
use crate::engine::{Mode, Start, replay};
use crate::service::{Error, Result};
use crate::store::games::StoredGame;
use crate::store::records::{Ending, Stage, TurnRecord};

impl Games {
    /// Replays a game from its seed, and fails unless that gives all that is stored of it.
    pub(super) async fn verify<M: Mode>(&self, id: Uuid) -> Result<()> {
        let read = self.store.game_with_log(id).await.map_err(|error| Error::reading(id, error))?;
        let (StoredGame { record, state }, turns) = read.ok_or(Error::NoSuchGame(M::NAME))?;
        let state = state.map_err(|error| Error::reading(id, error));
        compare(&LoadedGame::<M>::restore(record, state)?, &turns)
    }
}

fn compare<M: Mode>(game: &LoadedGame<M>, turns: &[TurnRecord]) -> Result<()> {
    let LoadedGame { record, setup, table } = game;
    let fault = |cause: String| Error::corrupt(record.id, cause);
    GameSummary::of(record, None)?;
    let mut logged = turns.iter().map(|turn| turn.version);
    if let Some(missing) = (1..=record.version).find(|&version| logged.next() != Some(version)) {
        return Err(fault(format!("version {missing} is missing from its log")));
    }
    if let Some(beyond) = logged.next() {
        return Err(fault(format!(
            "it is at version {}, but its log has {beyond}",
            record.version
        )));
    }

    let entries = turns.iter().map(|turn| LogEntry::<M>::read(record.id, turn));
    let entries = entries.collect::<Result<Vec<_>>>()?;
    let start = Start { rules_version: rules_version_of::<M>(record)?, setup, seed: &record.seed };
    let log = entries.iter().map(|entry| (entry.seat, &entry.action));
    let replayed = replay(&start, log, entries.len()).map_err(|stop| fault(stop.to_string()))?;
    let mut versions = (1_u64..).zip(entries.iter().zip(&replayed.records));
    if let Some((version, _)) = versions.find(|(_, (entry, replayed))| entry.record != **replayed) {
        return Err(fault(format!("version {version} of its log differs from a replay")));
    }
    if !replayed.table.plays_like(table) {
        return Err(fault("its saved state differs from a replay of its log".to_owned()));
    }
    let stage_fits = match &record.stage {
        Stage::Waiting | Stage::Finished(Ending::Cancelled) => {
            entries.iter().all(|entry| entry.action.played().is_none())
        }
        Stage::Active { to_act, .. } => table.state().to_act() == Some(*to_act),
        finished @ Stage::Finished(_) => *finished == stage_of(table.state()),
    };
    if stage_fits { Ok(()) } else { Err(fault("its status does not fit its state".to_owned())) }
}
