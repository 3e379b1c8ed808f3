//! Connections and commits, for every feature alike.

mod batcher;
mod binding;
mod changes;
mod clock;
pub(super) mod dialect;
mod driver;
mod error;
mod listener;
mod location;
mod open_error;
pub(super) mod opening;
mod pools;
pub(super) mod sql;
mod writer;

use std::sync::Arc;

use tokio::sync::watch;
use tokio::task::JoinHandle;

pub(super) use self::batcher::Batcher;
pub(super) use self::binding::{
    Query, Row, named, numbered, padded, read, row, with_list, with_placeholders, with_rows,
};
use self::changes::Changes;
pub(crate) use self::changes::{Subscription, Topic};
use self::clock::DatabaseClock;
use self::dialect::Dialect;
pub(super) use self::driver::{Connection, Db, Pool};
pub(crate) use self::error::Error;
pub(super) use self::error::Result;
pub(crate) use self::location::Location;
pub(crate) use self::open_error::OpenError;
use self::pools::Pools;
pub(crate) use self::writer::WriteCounts;
pub(super) use self::writer::WriteScope;
use self::writer::{WriteTurns, Writer};
use crate::time::Clock;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Opening {
    pub may_create: bool,
    /// Whether to migrate. If not, only queries that work on every format may be run.
    pub may_migrate: bool,
    /// The most writes in one group commit.
    pub largest_batch: usize,
}

impl Default for Opening {
    fn default() -> Self {
        Self { may_create: true, may_migrate: true, largest_batch: 256 }
    }
}

pub(super) struct Database {
    pub writer: Writer,
    pub dialect: Dialect,
    pools: watch::Receiver<Pools>,
    changes: Changes,
    listener: Option<JoinHandle<()>>,
    /// `None` where the database is on this machine, and shares its clock.
    clock: Option<Arc<DatabaseClock>>,
}

impl Database {
    pub async fn open(
        location: &Location,
        opening: Opening,
        write_turns: WriteTurns,
    ) -> Result<Self, OpenError> {
        let (renewals, pools) = watch::channel(if opening.may_migrate {
            opening::open(location, opening.may_create).await?
        } else {
            Pools::new(location.dialect(), &opening::find(location, opening.may_create).await?)
        });
        let changes = Changes::default();
        let is_remote = location.dialect() == Dialect::Postgres;
        let database = Self {
            writer: Writer::spawn(
                pools.clone(),
                changes.clone(),
                opening.largest_batch,
                write_turns,
            ),
            dialect: location.dialect(),
            pools,
            listener: listener::spawn(location, changes.clone(), renewals),
            changes,
            clock: is_remote.then(|| Arc::new(DatabaseClock::new())),
        };
        database.synchronize_clock().await?;
        Ok(database)
    }

    pub fn clock(&self) -> Clock {
        self.clock.clone().map_or_else(Clock::system, |clock| Clock::new(move || clock.now()))
    }

    pub async fn synchronize_clock(&self) -> sqlx::Result<()> {
        let Some(clock) = &self.clock else { return Ok(()) };
        clock.synchronize(&mut *self.reads().acquire().await?).await
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        self.changes.watch(topic)
    }

    pub fn reads(&self) -> Pool {
        self.pools.borrow().reads.clone()
    }

    pub fn reports(&self) -> Pool {
        self.pools.borrow().reports.clone()
    }

    /// A snapshot, on a connection from the pool that play does not use.
    pub async fn snapshot(&self) -> sqlx::Result<sqlx::Transaction<'static, Db>> {
        self.reports().begin_with(self.dialect.begin_snapshot()).await
    }

    /// Commits what is queued and closes every connection.
    pub async fn close(&self) {
        self.listener.iter().for_each(JoinHandle::abort);
        self.reads().close().await;
        self.reports().close().await;
        self.writer.stop().await;
    }
}
