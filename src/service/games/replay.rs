//! Playing a game again, through the same steps that first made each version.
//!
//! Past versions, forks, imports, `verify` and `check` all replay through this file.

use uuid::Uuid;

use super::loaded::{LoadedGame, empty_seats, first_stage, rules_version_of, setup_of};
use super::log::{LogEntry, action_of};
use super::pending::PendingTurn;
use crate::engine::{Events, LoggedAction, Mode, Rules, Seat, Start, Table};
use crate::service::{Error, Player, Result};
use crate::store::records::{GameRecord, PlayerKey, Stage, TurnRecord};
use crate::time::Time;

/// What must be known of a version to play it again.
pub(in crate::service) struct TurnToReplay<R: Rules> {
    pub seat: Seat,
    pub action: LoggedAction<R::Action>,
    /// Who took the seat, if the action is a join.
    pub player: Option<PlayerKey>,
    pub at: Time,
}

/// The game after a version, and that version's log entry.
pub(in crate::service) struct Replayed<M: Mode> {
    pub game: LoadedGame<M>,
    pub entry: LogEntry<M>,
}

/// A game at one version, with that version's events.
#[derive(Clone)]
pub(in crate::service) struct PastVersion<M: Mode> {
    pub game: LoadedGame<M>,
    pub events: Events<M::Event>,
}

impl<M: Mode> LoadedGame<M> {
    /// A stored game as it began. It needs no stored state, so it works when that is damaged.
    /// Its people have keys but no names, since names change and are erased.
    pub fn at_version_0(stored: &GameRecord) -> Result<Self> {
        let (rules_version, setup) = (rules_version_of::<M>(stored)?, setup_of::<M>(stored)?);
        let table = Table::new(&Start { rules_version, setup: &setup, seed: &stored.seed })?;
        let mut seats = empty_seats(&setup);
        for (then, (seat, now)) in seats.iter_mut().zip(stored.numbered_seats()) {
            then.reserved_for = now.reserved_for;
            then.player = (seat == stored.host).then(|| nameless(now.holder()));
        }
        let record = GameRecord {
            stage: first_stage(&setup, &table),
            version: 0,
            updated_at: stored.created_at,
            seats,
            rematch: None,
            ..stored.clone()
        };
        Ok(Self { record, setup, table })
    }

    /// Plays one version, the computer's replies included. It fails as the action first would have.
    pub fn replay(self, turn: TurnToReplay<M>) -> Result<Replayed<M>> {
        let TurnToReplay { seat, action, player, at } = turn;
        let pending = match action {
            _ if seat.index() >= self.record.seats.len() => Err(Error::internal("no such seat")),
            LoggedAction::Acted(action) => PendingTurn::act(self, seat, &action),
            LoggedAction::TimedOut(action) => PendingTurn::time_out_with(self, seat, action),
            LoggedAction::Joined => Ok(PendingTurn::join(self, seat, &nameless(player))),
            LoggedAction::Left => PendingTurn::act(self, seat, &M::QUIT),
        };
        let mut pending = pending?.reply()?;
        pending.conclude(at)?;
        Ok(Replayed { game: pending.game, entry: pending.entry })
    }

    /// Plays the next version of the game's own log. If that fails, the save is damaged.
    pub fn replay_stored(self, turn: &TurnRecord) -> Result<Replayed<M>> {
        let (id, &TurnRecord { seat, player, version, .. }) = (self.record.id, turn);
        // A fork's past is older than the fork.
        let at = turn.at.max(self.record.created_at);
        let replayed =
            self.replay(TurnToReplay { seat, action: action_of::<M>(id, turn)?, player, at });
        let mut replayed = replayed.map_err(|error| {
            let cause = error.cause().unwrap_or_else(|| error.to_string());
            Error::corrupt(id, format!("version {version} cannot be replayed: {cause}"))
        })?;
        // The deadline may have been extended for an outage.
        if let Stage::Active { deadline, .. } = &mut replayed.game.record.stage {
            *deadline = turn.deadline.or(*deadline);
        }
        Ok(replayed)
    }
}

fn nameless(key: Option<PlayerKey>) -> Player {
    Player { key: key.unwrap_or_default(), id: Uuid::nil(), name: String::new() }
}
