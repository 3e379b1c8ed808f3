//! All the SQL. It knows a mode only as a name, and a game's state as an opaque payload.
//!
//! Queries keep to what SQLite and PostgreSQL share: `$1` parameters, integers, text and bytes.

mod audit;
mod boards;
mod changes;
mod error;
mod games;
mod listing;
mod location;
mod players;
mod sqlite;
mod standings;
mod turns;
mod values;
mod writer;

pub(crate) use boards::{Aggregate, Board, Place, Ranking, Start};
pub(crate) use changes::Subscription;
pub(crate) use error::{Error, OpenError};
pub(crate) use games::{Creation, GameKey, GameRecord, NewGame, Payload, SeatRecord, Status};
pub(crate) use listing::{Bookmark, GameFilter, Listed};
pub(crate) use location::Location;
pub(crate) use players::{
    Account, AccountChange, NewPlayer, Player, PlayerKey, StoredName, TokenHash,
};
pub(crate) use sqlite::back_up;
pub(crate) use standings::{GameResult, SCORE, WINS};
pub(crate) use turns::{Advance, Order, TurnRecord};
pub(crate) use writer::WriteCounts;

use self::changes::Changes;
use self::writer::Writer;

type Db = sqlx::Sqlite;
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
    /// For the short reads that play waits on.
    reads: Pool,
    /// For leaderboards, which must never take a connection that play needs.
    reports: Pool,
    changes: Changes,
}

impl Store {
    /// Opens the database at `location`, migrating it as needed.
    pub async fn open(location: &Location, opening: Opening) -> Result<Self, OpenError> {
        let sqlite::Pools { writes, reads, reports } =
            sqlite::open(location, opening.may_create).await?;
        let changes = Changes::default();
        Ok(Self {
            writer: Writer::spawn(writes, changes.clone(), opening.largest_batch),
            reads,
            reports,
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

    /// Commits what is queued and closes every connection.
    pub async fn close(&self) {
        self.reads.close().await;
        self.reports.close().await;
        self.writer.stop().await;
    }
}
