//! Checking a saved game against a replay of its log.

use uuid::Uuid;

use super::loaded::{LoadedGame, stage_of};
use super::log::{LogEntry, undos_in};
use super::replay::LogReplay;
use super::{GameSummary, Games};
use crate::engine::{Mode, SetupExt};
use crate::service::{Error, Result, legacy};
use crate::store::games::StoredGame;
use crate::store::records::{Ending, Stage, TurnRecord};

impl Games {
    /// Replays a game from its seed, and fails unless that gives all that is stored of it.
    pub(super) async fn check<M: Mode>(&self, id: Uuid) -> Result<()> {
        let read = self.store.game_with_log(id).await.map_err(|error| Error::reading(id, error))?;
        let (StoredGame { record, state }, turns) = read.ok_or(Error::NoSuchGame(M::NAME))?;
        let state = state.map_err(|error| Error::reading(id, error));
        let stored = LoadedGame::<M>::restore(record, state)?;
        GameSummary::of(&stored.record, None)?;
        let replayed = replay_log(&stored, &turns)?;
        difference(&stored, &replayed, &turns)
            .map_or(Ok(()), |cause| Err(Error::corrupt(id, cause)))
    }
}

/// Fails unless the log is whole, and each entry holds what its action gives.
fn replay_log<M: Mode>(stored: &LoadedGame<M>, turns: &[TurnRecord]) -> Result<LoadedGame<M>> {
    let corrupt = |cause: String| Error::corrupt(stored.record.id, cause);
    let mut logged = turns.iter().map(|turn| turn.version);
    if let Some(missing) =
        (1..=stored.record.version).find(|&version| logged.next() != Some(version))
    {
        return Err(corrupt(format!("version {missing} is missing from its log")));
    }
    let id = stored.record.id;
    let mut replay = LogReplay::<M>::new(id, undos_in(id, turns)?.iter());
    replay.start_from(LoadedGame::at_version_0(&stored.record)?);
    for turn in turns {
        let (entry, logged) = (replay.play(turn)?, LogEntry::<M>::read(id, turn)?);
        if entry.action != logged.action || entry.record != logged.record {
            let version = turn.version;
            return Err(corrupt(format!("version {version} of its log differs from a replay")));
        }
    }
    replay.game_at(turns.last().map_or(0, |turn| turn.version)).cloned()
}

fn difference<M: Mode>(
    stored: &LoadedGame<M>,
    replayed: &LoadedGame<M>,
    turns: &[TurnRecord],
) -> Option<String> {
    let LoadedGame { record, setup, table } = stored;
    let is_on_its_line = replayed.table.line(replayed.record.version) == table.line(record.version);
    if !replayed.table.plays_like(table) || !is_on_its_line {
        return Some("its saved state differs from a replay of its log".to_owned());
    }
    let actions = || turns.iter().filter(|turn| turn.kind.is_an_action());
    let can_compare_missed_turns = legacy::can_recount_missed_turns(turns);
    for (seat, held) in record.numbered_seats() {
        let missed = [replayed.table.missed_turns(seat), table.missed_turns(seat)];
        if can_compare_missed_turns && missed != [held.missed_turns; 2] {
            return Some(format!("the missed turns of {seat} differ from a replay"));
        }
        let verdict = held.verdict.as_deref().and_then(|json| serde_json::from_str(json).ok());
        if verdict != table.verdict(seat) {
            return Some(format!("the result of {seat} differs from a replay"));
        }
        if held.player.is_some()
            && actions().any(|turn| turn.seat == seat && turn.player != held.holder())
        {
            return Some(format!("its log gives an action of {seat} to another player"));
        }
    }
    let stage_fits = match &record.stage {
        Stage::Waiting | Stage::Finished(Ending::Cancelled) => actions().next().is_none(),
        Stage::Active { to_act, deadline } => {
            table.to_act() == Some(*to_act) && deadline.is_some() == setup.multiplayer().is_some()
        }
        finished @ Stage::Finished(_) => *finished == stage_of(table),
    };
    (!stage_fits).then(|| "its status or deadline does not fit its state".to_owned())
}
