//! All the SQL. It knows a mode only as a name, and a game's state as an opaque payload.
//!
//! One set of queries serves SQLite and PostgreSQL, by keeping to what they share: `$1` parameters,
//! integers, text and bytes.

mod audit;
mod boards;
mod changes;
mod copy;
mod dialect;
mod error;
mod games;
mod listing;
mod players;
mod room;
mod standings;
mod turns;
mod values;
mod writer;

use tokio::sync::watch;

pub(crate) use boards::{Aggregate, Board, Place, Ranking, Start};
pub(crate) use changes::Subscription;
pub(crate) use copy::{CopyError, copy};
pub(crate) use dialect::{Location, back_up};
pub(crate) use error::{Error, OpenError};
pub(crate) use games::{Creation, GameKey, GameRecord, NewGame, Payload, SeatRecord, Status};
pub(crate) use listing::{Bookmark, GameFilter, Listed};
pub(crate) use players::{
    Account, AccountChange, NewPlayer, Player, PlayerKey, StoredName, TokenHash,
};
pub(crate) use room::Newcomer;
pub(crate) use standings::{GameResult, SCORE, WINS};
pub(crate) use turns::{Advance, Order, TurnRecord};
pub(crate) use writer::WriteCounts;

use self::changes::Changes;
use self::dialect::{Dialect, Pools};
use self::writer::Writer;

type Db = sqlx::Any;
type Pool = sqlx::Pool<Db>;
type Connection = <Db as sqlx::Database>::Connection;
type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Opening {
    pub may_create: bool,
    /// The most writes that share a commit.
    pub largest_batch: usize,
}

impl Default for Opening {
    fn default() -> Self {
        Self { may_create: true, largest_batch: 64 }
    }
}

pub(crate) struct Store {
    writer: Writer,
    pools: watch::Receiver<Pools>,
    changes: Changes,
    dialect: Dialect,
    listener: Option<tokio::task::JoinHandle<()>>,
}

impl Store {
    /// Opens the database at `location`, migrating it as needed.
    pub async fn open(location: &Location, opening: Opening) -> Result<Self, OpenError> {
        let (renewals, pools) = watch::channel(dialect::open(location, opening.may_create).await?);
        let changes = Changes::default();
        Ok(Self {
            writer: Writer::spawn(pools.clone(), changes.clone(), opening.largest_batch),
            pools,
            dialect: location.dialect(),
            listener: dialect::listen(location, changes.clone(), renewals),
            changes,
        })
    }

    pub fn subscribe(&self, game: uuid::Uuid) -> Subscription {
        self.changes.subscribe(game)
    }

    /// Whether a write would be committed now.
    pub async fn check_health(&self) -> Result<()> {
        self.writer.check_health().await
    }

    pub fn write_counts(&self) -> WriteCounts {
        self.writer.counts()
    }

    fn reads(&self) -> Pool {
        self.pools.borrow().reads.clone()
    }

    fn reports(&self) -> Pool {
        self.pools.borrow().reports.clone()
    }

    /// A read of one moment, on a connection that play never needs.
    async fn snapshot(&self) -> sqlx::Result<sqlx::Transaction<'static, Db>> {
        self.reports().begin_with(self.dialect.begin_snapshot()).await
    }

    /// Commits what is queued and closes every connection.
    pub async fn close(&self) {
        self.listener.iter().for_each(tokio::task::JoinHandle::abort);
        self.reads().close().await;
        self.reports().close().await;
        self.writer.stop().await;
    }
}
