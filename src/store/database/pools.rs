//! The connection pools, one for each kind of work.

use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{Connection as _, Executor};
use tokio::time::timeout;

use super::Pool;
use super::dialect::Dialect;

/// How long a request waits for a connection before it is told that the database is unavailable.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection that has been idle this long may have been dropped, so it is pinged before use.
const IDLE_BEFORE_PING: Duration = Duration::from_millis(500);
/// Short enough to leave time for opening another.
const PING_TIMEOUT: Duration = Duration::from_secs(1);

pub(in crate::store) struct Pools {
    pub writes: Pool,
    /// For the short reads that play waits on.
    pub reads: Pool,
    /// For leaderboards, which must never take a connection that play needs.
    pub reports: Pool,
    dialect: Dialect,
}

impl Pools {
    /// Each connects when it is first used.
    pub(super) fn new(dialect: Dialect, database: &AnyConnectOptions) -> Self {
        let (for_writing, for_reading) = dialect.settings();
        let pool = |connections, settings| {
            options(dialect, connections, settings).connect_lazy_with(database.clone())
        };
        Self {
            writes: pool(1, for_writing),
            reads: pool(4, for_reading),
            reports: pool(4, for_reading),
            dialect,
        }
    }

    /// Replaces the pools. A connection to a host that has vanished would otherwise take up a slot
    /// until TCP timed out, which takes a quarter of an hour.
    pub(super) fn renew(&mut self) {
        *self = Self::new(self.dialect, &self.writes.connect_options());
    }
}

fn options(dialect: Dialect, connections: u32, settings: &'static str) -> AnyPoolOptions {
    let options = match dialect {
        // An open connection is how other processes can tell that the file is in use.
        Dialect::Sqlite => AnyPoolOptions::new().max_lifetime(None).idle_timeout(None),
        Dialect::Postgres => AnyPoolOptions::new(),
    };
    options
        .max_connections(connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .after_connect(move |db, _| Box::pin(async move { db.execute(settings).await.map(drop) }))
        .test_before_acquire(false)
        .before_acquire(|db, age| {
            Box::pin(async move {
                Ok(age.idle_for < IDLE_BEFORE_PING
                    || matches!(timeout(PING_TIMEOUT, db.ping()).await, Ok(Ok(()))))
            })
        })
}
