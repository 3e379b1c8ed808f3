//! Writes that wait for their commit.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use crate::store::database::changes::Topic;
use crate::store::database::dialect::{LockLevel, LockTarget};
use crate::store::database::{Connection, Result};
use crate::store::records::{Accepted, GameKey, PlayerKey, SeatRecord, TurnCommit};

/// The statements that commit a batch of turns. They return whether each turn was accepted.
pub(in crate::store) type WriteTurns =
    for<'a> fn(
        &'a mut Connection,
        &'a [&'a TurnCommit],
    ) -> BoxFuture<'a, sqlx::Result<Vec<Option<Accepted>>>>;

/// The statements of one write. They may be run again after a rollback.
pub(in crate::store) type Statements<I, O> =
    for<'a> fn(&'a mut Connection, &'a I) -> BoxFuture<'a, sqlx::Result<O>>;

/// A write whose output is held back until its commit.
pub(super) struct Pending<I, O> {
    pub input: I,
    pub output: Option<O>,
    reply: oneshot::Sender<Result<O>>,
}

impl<I, O> Pending<I, O> {
    pub fn new(input: I, reply: oneshot::Sender<Result<O>>) -> Self {
        Self { input, output: None, reply }
    }

    fn answer(self, outcome: Result<()>) {
        if let Some(answer) = outcome.map(|()| self.output).transpose() {
            // The client may have disconnected, but its write stands.
            let _ = self.reply.send(answer);
        }
    }
}

/// A [`Pending`] write of any type.
pub(super) trait AnyWrite: Send {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> BoxFuture<'a, sqlx::Result<()>>;
    fn answer(self: Box<Self>, outcome: Result<()>);
}

impl<I: Send + Sync, O: Send> AnyWrite for Pending<(I, Statements<I, O>), O> {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> BoxFuture<'a, sqlx::Result<()>> {
        let (input, statements) = &self.input;
        let output = &mut self.output;
        statements(db, input).map(move |done| done.map(|value| *output = Some(value))).boxed()
    }

    fn answer(self: Box<Self>, outcome: Result<()>) {
        (*self).answer(outcome);
    }
}

pub(super) enum Job {
    Turn(Box<Pending<TurnCommit, Option<Accepted>>>),
    Other(Box<dyn AnyWrite>, WriteScope),
}

/// What a write other than a turn locks, and whom it notifies.
pub(in crate::store) struct WriteScope {
    level: LockLevel,
    targets: Vec<LockTarget>,
    /// The game whose row it changes.
    game: Option<GameKey>,
    pub(super) topics: Vec<Topic>,
}

impl WriteScope {
    pub(super) fn of(level: LockLevel) -> Self {
        Self { level, targets: Vec::new(), game: None, topics: Vec::new() }
    }

    /// For statements that may read anything, and change no game's row but this one's.
    pub fn general(game: Option<GameKey>) -> Self {
        Self { game, ..Self::of(LockLevel::ReadsFirst) }
    }

    /// For statements that change the rows of games that others may be playing.
    pub fn across_games() -> Self {
        Self::of(LockLevel::ManyGames)
    }

    /// For statements that only add rows, and read and change what is one player's.
    pub fn within(player: PlayerKey) -> Self {
        Self { targets: vec![LockTarget::Player(player)], ..Self::of(LockLevel::Targeted) }
    }

    pub fn notifying(self, topics: impl IntoIterator<Item = Topic>) -> Self {
        Self { topics: topics.into_iter().collect(), ..self }
    }
}

impl Job {
    pub fn level(&self) -> LockLevel {
        match self {
            Self::Turn(turn) if turn.input.quota.is_some() => LockLevel::ReadsFirst,
            Self::Turn(turn) if turn.input.seats_changed => LockLevel::Targeted,
            Self::Turn(_) => LockLevel::PlainTurns,
            Self::Other(_, scope) => scope.level,
        }
    }

    pub fn targets(&self) -> Vec<LockTarget> {
        match self {
            Self::Turn(turn) => {
                let TurnCommit { game, results, ratings, .. } = &turn.input;
                let people = results.iter().map(|result| result.player);
                let people = people.chain(ratings.iter().map(|seat| seat.moved.player));
                let ranked = people.flat_map(|player| {
                    [LockTarget::Player(player), LockTarget::boards_of(&game.mode)]
                });
                // A game that finishes is added to its players' storage.
                let keepers = game.seats.iter().filter_map(SeatRecord::keeper);
                ranked
                    .chain(keepers.filter(|_| game.stage.is_finished()).map(LockTarget::Player))
                    .collect()
            }
            Self::Other(_, scope) => scope.targets.clone(),
        }
    }

    pub fn game(&self) -> Option<GameKey> {
        match self {
            Self::Turn(turn) => Some(turn.input.game.key),
            Self::Other(_, scope) => scope.game,
        }
    }

    pub fn answer(self, outcome: Result<()>) {
        match self {
            Self::Turn(turn) => turn.answer(outcome),
            Self::Other(write, _) => write.answer(outcome),
        }
    }
}
