//! Writes that wait for their commit.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use crate::store::database::changes::Topic;
use crate::store::database::dialect::{Claim, Reach};
use crate::store::database::{Connection, Result};
use crate::store::records::{Accepted, Advance, GameKey, SeatRecord};

/// The statements that a batch's turns share. They say of each turn whether it was accepted.
pub(in crate::store) type WriteTurns =
    for<'a> fn(
        &'a mut Connection,
        &'a [&'a Advance],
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

    fn answer(self, fate: Result<()>) {
        if let Some(answer) = fate.map(|()| self.output).transpose() {
            // The client may have hung up; its write stands all the same.
            let _ = self.reply.send(answer);
        }
    }
}

/// A [`Pending`] write of any type.
pub(super) trait AnyWrite: Send {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> BoxFuture<'a, sqlx::Result<()>>;
    fn answer(self: Box<Self>, fate: Result<()>);
}

impl<I: Send + Sync, O: Send> AnyWrite for Pending<(I, Statements<I, O>), O> {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> BoxFuture<'a, sqlx::Result<()>> {
        let (input, statements) = &self.input;
        let output = &mut self.output;
        statements(db, input).map(move |done| done.map(|value| *output = Some(value))).boxed()
    }

    fn answer(self: Box<Self>, fate: Result<()>) {
        (*self).answer(fate);
    }
}

pub(super) enum Job {
    Turn(Box<Pending<Advance, Option<Accepted>>>),
    Other(Box<dyn AnyWrite>, Extent),
}

/// What a write other than a turn touches.
pub(super) struct Extent {
    pub reach: Reach,
    pub claims: Vec<Claim>,
    pub game: Option<GameKey>,
    pub topics: Vec<Topic>,
}

impl Extent {
    pub fn of(reach: Reach) -> Self {
        Self { reach, claims: Vec::new(), game: None, topics: Vec::new() }
    }
}

impl Job {
    pub fn reach(&self) -> Reach {
        match self {
            Self::Turn(turn) if turn.input.quota.is_some() => Reach::ReadsFirst,
            Self::Turn(turn) if turn.input.seats_changed => Reach::Claimed,
            Self::Turn(_) => Reach::PlainTurns,
            Self::Other(_, extent) => extent.reach,
        }
    }

    pub fn claims(&self) -> Vec<Claim> {
        match self {
            Self::Turn(turn) => {
                let Advance { game, results, ratings, .. } = &turn.input;
                let people = results.iter().map(|result| result.player);
                let people = people.chain(ratings.iter().map(|moved| moved.player));
                let ranked =
                    people.flat_map(|player| [Claim::Player(player), Claim::boards_of(&game.mode)]);
                // A game that finishes is added to its players' storage.
                let keepers = game.seats.iter().filter_map(SeatRecord::keeper);
                ranked
                    .chain(keepers.filter(|_| game.stage.is_finished()).map(Claim::Player))
                    .collect()
            }
            Self::Other(_, extent) => extent.claims.clone(),
        }
    }

    pub fn game(&self) -> Option<GameKey> {
        match self {
            Self::Turn(turn) => Some(turn.input.game.key),
            Self::Other(_, extent) => extent.game,
        }
    }

    pub fn answer(self, fate: Result<()>) {
        match self {
            Self::Turn(turn) => turn.answer(fate),
            Self::Other(write, _) => write.answer(fate),
        }
    }
}
