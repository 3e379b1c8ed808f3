//! One version of a game, as its log holds it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::payload::{json_of, payload};
use crate::engine::{LoggedAction, Record, Rules, Seat, Undos};
use crate::service::{Error, Result};
use crate::store::records::{GameRecord, PlayerKey, TurnKind, TurnRecord};

#[derive(Debug)]
pub(in crate::service) struct LogEntry<R: Rules> {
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

/// A log entry without its replies and events.
#[derive(Deserialize)]
struct Chosen<Action> {
    action: Action,
}

/// A turn's action alone, which is all that a replay needs, and much quicker to read.
pub(in crate::service) fn action_of<R: Rules>(
    game: Uuid,
    turn: &TurnRecord,
) -> Result<LoggedAction<R::Action>> {
    logged(game, turn, || parse(game, turn).map(|Chosen { action }| action))
}

/// The undos among `turns`, which are oldest first.
pub(super) fn undos_in(game: Uuid, turns: &[TurnRecord]) -> Result<Undos> {
    let mut undos = Undos::default();
    for turn in turns.iter().filter(|turn| turn.kind == TurnKind::Undone) {
        if !undos.push(turn.version, &parse(game, turn)?) {
            let cause = format!("version {} is an undo to no earlier version", turn.version);
            return Err(Error::corrupt(game, cause));
        }
    }
    Ok(undos)
}

fn logged<Action>(
    game: Uuid,
    turn: &TurnRecord,
    played: impl FnOnce() -> Result<Action>,
) -> Result<LoggedAction<Action>> {
    Ok(match turn.kind {
        TurnKind::Acted => LoggedAction::Acted(played()?),
        TurnKind::TimedOut => LoggedAction::TimedOut(played()?),
        TurnKind::Joined => LoggedAction::Joined,
        TurnKind::Left => LoggedAction::Left,
        TurnKind::DeclinedSeat => LoggedAction::DeclinedSeat,
        TurnKind::Undone => LoggedAction::Undone(parse(game, turn)?),
        TurnKind::Offered => LoggedAction::Offered(parse(game, turn)?),
        TurnKind::DeclinedOffers => LoggedAction::DeclinedOffers(parse(game, turn)?),
    })
}

fn parse<T: DeserializeOwned>(game: Uuid, turn: &TurnRecord) -> Result<T> {
    serde_json::from_str(json_of(game, &turn.entry)?).map_err(|cause| Error::corrupt(game, cause))
}

impl<R: Rules> LogEntry<R> {
    pub fn read(game: Uuid, turn: &TurnRecord) -> Result<Self> {
        let mut record = Record::default();
        let action = logged(game, turn, || {
            let played: Played<_, _> = parse(game, turn)?;
            record = played.record;
            Ok(played.action)
        })?;
        Ok(Self { seat: turn.seat, player: turn.player, action, record })
    }

    /// The stored form of this entry, as the turn that has just brought `game` to its version.
    pub fn save(&self, game: &GameRecord) -> Result<TurnRecord> {
        let kind = match self.action {
            LoggedAction::Acted(_) => TurnKind::Acted,
            LoggedAction::Joined => TurnKind::Joined,
            LoggedAction::Left => TurnKind::Left,
            LoggedAction::DeclinedSeat => TurnKind::DeclinedSeat,
            LoggedAction::TimedOut(_) => TurnKind::TimedOut,
            LoggedAction::Undone(_) => TurnKind::Undone,
            LoggedAction::Offered(_) => TurnKind::Offered,
            LoggedAction::DeclinedOffers(_) => TurnKind::DeclinedOffers,
        };
        let played = self.action.played().map(|action| Played { action, record: &self.record });
        let entry = payload(match &self.action {
            LoggedAction::Undone(undo) => serde_json::to_string(undo),
            LoggedAction::Offered(offer) => serde_json::to_string(offer),
            LoggedAction::DeclinedOffers(kind) => serde_json::to_string(kind),
            _ => serde_json::to_string(&played),
        })?;
        Ok(TurnRecord {
            version: game.version,
            kind,
            seat: self.seat,
            player: self.player,
            entry,
            at: game.updated_at,
            deadline: game.stage.deadline(),
        })
    }

    /// Whether posting `action` is what made this entry.
    pub fn answers(&self, action: &R::Action) -> bool {
        match &self.action {
            LoggedAction::Acted(taken) => taken == action,
            LoggedAction::Left => *action == R::QUIT,
            _ => false,
        }
    }
}
