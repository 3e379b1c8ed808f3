//! Playing a game again, through the same steps that first made each version.
//!
//! Past versions, forks, imports, `verify` and `check` all replay through this file.

use std::collections::HashMap;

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
            let was_seated = seat == stored.host || stored.tournament().is_some();
            then.player = was_seated.then(|| nameless(now.holder()));
        }
        let mut record = GameRecord {
            version: 0,
            updated_at: stored.created_at,
            seats,
            rematch: None,
            paused_until: None,
            ..stored.clone()
        };
        record.stage = first_stage(&record, &table);
        Ok(Self { record, setup, table })
    }

    /// Plays one version, the computer's replies included. It fails as the action first would have.
    /// For an undo, `self` has the table that it returns to.
    pub fn replay(self, turn: TurnToReplay<M>) -> Result<Replayed<M>> {
        let TurnToReplay { seat, action, player, at } = turn;
        let pending = match action {
            _ if seat.index() >= self.record.seats.len() => Err(Error::internal("no such seat")),
            LoggedAction::Acted(action) => PendingTurn::act(self, seat, &action),
            LoggedAction::TimedOut(action) => PendingTurn::time_out_with(self, seat, action),
            LoggedAction::Joined => Ok(PendingTurn::join(self, seat, &nameless(player))),
            LoggedAction::Left => PendingTurn::act(self, seat, &M::QUIT),
            LoggedAction::DeclinedSeat => Ok(PendingTurn::decline_seat(self, seat)),
            LoggedAction::Offered(offer) => PendingTurn::offer(self, seat, offer),
            LoggedAction::DeclinedOffers(kind) => PendingTurn::decline_offers(self, seat, kind),
            LoggedAction::Undone(undo) => Ok(PendingTurn::undo(self, seat, undo)),
        };
        let mut pending = pending?.reply()?;
        pending.conclude(at)?;
        Ok(Replayed { game: pending.game, entry: pending.entry })
    }

    /// Plays a version of the game's own log. If that fails, the save is damaged.
    fn replay_stored(
        mut self,
        turn: &TurnRecord,
        action: LoggedAction<M::Action>,
    ) -> Result<Replayed<M>> {
        let (id, &TurnRecord { seat, player, version, .. }) = (self.record.id, turn);
        // A fork's past is older than the fork.
        let at = turn.at.max(self.record.created_at);
        self.record.version = version - 1;
        let replayed = self.replay(TurnToReplay { seat, action, player, at });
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

/// A replay of a stored log, oldest first, in which no version is played twice. It keeps the game at
/// each version that a later undo returns to.
pub(in crate::service) struct LogReplay<M: Mode> {
    id: Uuid,
    /// By version.
    games: HashMap<i64, LoadedGame<M>>,
    /// From a version to the last undo that returns to it.
    last_returns: HashMap<i64, i64>,
}

impl<M: Mode> LogReplay<M> {
    /// `undos` are those that will be played, oldest first: each one's version, and its position.
    pub fn new(id: Uuid, undos: impl Iterator<Item = (i64, i64)>) -> Self {
        let last_returns = undos.map(|(version, position)| (position, version)).collect();
        Self { id, games: HashMap::new(), last_returns }
    }

    /// Gives it a version that later turns start from.
    pub fn start_from(&mut self, game: LoadedGame<M>) {
        self.games.insert(game.record.version, game);
    }

    /// The game at the version that was last played or given.
    pub fn game_at(&self, version: i64) -> Result<&LoadedGame<M>> {
        self.games.get(&version).ok_or_else(|| self.missing(version))
    }

    pub fn play(&mut self, turn: &TurnRecord) -> Result<LogEntry<M>> {
        let (action, previous) = (action_of::<M>(self.id, turn)?, turn.version - 1);
        let base = action.undo().map_or(previous, |undo| undo.line.position);
        let game = self.take(base, turn.version).ok_or_else(|| self.missing(base))?;
        if base != previous && !self.is_needed_after(previous, turn.version) {
            self.games.remove(&previous);
        }
        let Replayed { game, entry } = game.replay_stored(turn, action)?;
        self.start_from(game);
        Ok(entry)
    }

    fn take(&mut self, version: i64, playing: i64) -> Option<LoadedGame<M>> {
        if self.is_needed_after(version, playing) {
            self.games.get(&version).cloned()
        } else {
            self.games.remove(&version)
        }
    }

    fn is_needed_after(&self, version: i64, playing: i64) -> bool {
        self.last_returns.get(&version).is_some_and(|&last| last > playing)
    }

    fn missing(&self, version: i64) -> Error {
        Error::corrupt(self.id, format!("version {version} is missing from its log"))
    }
}

fn nameless(key: Option<PlayerKey>) -> Player {
    Player { key: key.unwrap_or_default(), id: Uuid::nil(), name: String::new(), is_program: false }
}
