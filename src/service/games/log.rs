//! One version of a game, as its log holds it.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::saves::{json_of, payload};
use crate::engine::{LoggedAction, Record, Rules, Seat};
use crate::service::{Error, Result};
use crate::store::records::{PlayerKey, TurnKind, TurnRecord};
use crate::time::Time;

#[derive(Debug)]
pub(super) struct LogEntry<R: Rules> {
    pub seat: Seat,
    /// Who held the seat then, who need not be who holds it now.
    pub player: Option<PlayerKey>,
    pub action: LoggedAction<R::Action>,
    pub record: Record<R>,
}

/// The payload of an entry. One that only changes who has a seat holds no action.
#[derive(Serialize, Deserialize)]
struct Played<Action, Record> {
    action: Action,
    #[serde(flatten)]
    record: Record,
}

impl<R: Rules> LogEntry<R> {
    pub fn read(game: Uuid, turn: &TurnRecord) -> Result<Self> {
        let played = |tag: fn(R::Action) -> LoggedAction<R::Action>| {
            let read = serde_json::from_str(json_of(game, &turn.entry)?);
            let Played { action, record } = read.map_err(|cause| Error::corrupt(game, cause))?;
            Result::<_>::Ok((tag(action), record))
        };
        let (action, record) = match turn.kind {
            TurnKind::Acted => played(LoggedAction::Acted)?,
            TurnKind::TimedOut => played(LoggedAction::TimedOut)?,
            TurnKind::Joined => (LoggedAction::Joined, Record::default()),
            TurnKind::Left => (LoggedAction::Left, Record::default()),
        };
        Ok(Self { seat: turn.seat, player: turn.player, action, record })
    }

    pub fn save(&self, version: i64, at: Time) -> Result<TurnRecord> {
        let kind = match self.action {
            LoggedAction::Acted(_) => TurnKind::Acted,
            LoggedAction::Joined => TurnKind::Joined,
            LoggedAction::Left => TurnKind::Left,
            LoggedAction::TimedOut(_) => TurnKind::TimedOut,
        };
        let played = self.action.played().map(|action| Played { action, record: &self.record });
        let entry = payload(serde_json::to_string(&played))?;
        Ok(TurnRecord { version, kind, seat: self.seat, player: self.player, entry, at })
    }

    /// Whether posting `action` is what made this entry.
    pub fn answers(&self, action: &R::Action) -> bool {
        match &self.action {
            LoggedAction::Acted(taken) => taken == action,
            LoggedAction::Left => *action == R::QUIT,
            LoggedAction::Joined | LoggedAction::TimedOut(_) => false,
        }
    }
}
