//! Playing a game again from its log.

use super::{LoggedAction, Mode, Record, Seat, Start, Table};

/// A game at one version, and how it got there.
#[derive(Debug)]
pub(crate) struct Replay<M: Mode> {
    pub table: Table<M>,
    /// What each version set off, from version 1.
    pub records: Vec<Record<M>>,
}

/// The first version that a log does not give.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("version {version} cannot be replayed: {cause}")]
pub(crate) struct Unplayable {
    pub version: usize,
    pub cause: String,
}

/// The game at `version`, from its start and the first `version` entries of its log.
pub(crate) fn replay<'a, M: Mode>(
    start: &Start<'_, M>,
    log: impl IntoIterator<Item = (Seat, &'a LoggedAction<M::Action>)>,
    version: usize,
) -> Result<Replay<M>, Unplayable> {
    let stop = |version, cause: &dyn ToString| Unplayable { version, cause: cause.to_string() };
    let mut table = Table::new(start).map_err(|stuck| stop(0, &stuck))?;
    let (mut log, mut records) = (log.into_iter(), Vec::new());
    for next in 1..=version {
        let (seat, logged) = log.next().ok_or_else(|| stop(next, &"the log ends before it"))?;
        let judged = match logged {
            LoggedAction::Acted(action) => table.act(seat, action),
            LoggedAction::TimedOut(action) => table.time_out(seat, action),
            LoggedAction::Joined | LoggedAction::Left => Ok(Record::default()),
        };
        let mut record = judged.map_err(|rejection| stop(next, &rejection))?;
        table.play_bots(&mut record).map_err(|stuck| stop(next, &stuck))?;
        records.push(record);
    }
    Ok(Replay { table, records })
}
