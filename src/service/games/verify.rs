//! Holding a saved game to its log.

use uuid::Uuid;

use super::loaded::{LoadedGame, rules_version_of, stage_of};
use super::log::LogEntry;
use super::{GameSummary, Games};
use crate::engine::{Mode, SetupExt, Start, replay};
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
    // Format 1 counted missed turns differently.
    let is_counted_alike = turns.iter().all(|turn| turn.entry.format > 1);
    for (seat, held) in record.numbered_seats() {
        let missed = [replayed.table.missed_turns(seat), table.missed_turns(seat)];
        if is_counted_alike && missed != [held.missed_turns; 2] {
            return Err(fault(format!("the missed turns of {seat} differ from a replay")));
        }
        let verdict = held.verdict.as_deref().and_then(|json| serde_json::from_str(json).ok());
        if verdict != table.state().verdict(seat) {
            return Err(fault(format!("the result of {seat} differs from a replay")));
        }
        let mut own =
            entries.iter().filter(|entry| entry.seat == seat && entry.action.played().is_some());
        if held.player.is_some() && own.any(|entry| entry.player != held.holder()) {
            return Err(fault(format!("its log gives an action of {seat} to another player")));
        }
    }
    let stage_fits = match &record.stage {
        Stage::Waiting | Stage::Finished(Ending::Cancelled) => {
            entries.iter().all(|entry| entry.action.played().is_none())
        }
        Stage::Active { to_act, deadline } => {
            table.state().to_act() == Some(*to_act)
                && deadline.is_some() == setup.multiplayer().is_some()
        }
        finished @ Stage::Finished(_) => *finished == stage_of(table.state()),
    };
    if stage_fits {
        Ok(())
    } else {
        Err(fault("its status or deadline does not fit its state".to_owned()))
    }
}
