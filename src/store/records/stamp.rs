//! Identifying one stored state of a game.
//!
//! After a restore or a failover the database may have gone back in time, and it then gives out the
//! same row keys and counts again. So a cached game is identified by its public id and its stamp.

use sqlx_macros::FromRow;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, FromRow)]
pub(crate) struct Stamp {
    /// Changes with each version, and with whatever else a turn depends on, such as its deadline.
    pub revision: i64,
    /// The checksum of the setup, the seed and the state.
    pub checksum: i64,
    /// Changes with the names, labels and shares of its seats, and its rematch. Reads check it and commits do not, so
    /// no one can make a rival's commit fail by changing them.
    /// A finished game's includes the revision of all accounts.
    pub details_revision: i64,
}

/// A game as one player last saw it. It leaves out `details_revision`, which a rival's label changes.
#[derive(Debug, Clone)]
pub(crate) struct LastSeen {
    pub revision: i64,
    pub label: Option<String>,
}

/// Random, since two histories that branch from one backup would reach the same count.
pub(in crate::store) fn new_revision() -> i64 {
    rand::random_range(0..1 << 62)
}
