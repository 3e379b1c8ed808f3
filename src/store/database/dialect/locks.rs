//! The locks that a transaction takes on PostgreSQL, where several servers write at once.

use std::collections::BTreeSet;

use sqlx::AssertSqlSafe;

use crate::store::records::PlayerKey;

/// Players are hashed onto this many locks, so that no load can fill PostgreSQL's lock table.
const PLAYER_LOCKS: i64 = 1024;

/// What a transaction does, which decides the transactions that it must wait for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::store) enum LockLevel {
    /// Conditional updates of games that are named in advance. These run concurrently.
    PlainTurns,
    /// It reads before it writes, but only its targets. It waits only for others with the same targets.
    Targeted,
    /// It may read anything before it writes, so only plain turns run concurrently with it.
    ReadsFirst,
    /// It changes games that it cannot name beforehand, so it runs alone.
    ManyGames,
}

/// Rows that one transaction at a time may read and then write.
#[derive(Debug, Clone, Copy)]
pub(in crate::store) enum LockTarget {
    /// A player's count of games and bytes, idempotency keys, standings and ratings.
    Player(PlayerKey),
    /// The sums of one mode's boards, known by a hash of its name.
    Boards(u16),
}

impl LockTarget {
    pub fn boards_of(mode: &str) -> Self {
        let [a, b, ..] = crc32fast::hash(mode.as_bytes()).to_le_bytes();
        Self::Boards(u16::from_le_bytes([a, b]))
    }

    fn lock(self) -> i64 {
        match self {
            Self::Player(player) => player.0.rem_euclid(PLAYER_LOCKS),
            Self::Boards(mode) => PLAYER_LOCKS + i64::from(mode),
        }
    }
}

/// Every transaction takes its locks in one order, and targets and games by their keys, so none can deadlock.
pub(super) fn begin(
    level: LockLevel,
    targets: &[LockTarget],
    games: &[i64],
) -> AssertSqlSafe<String> {
    let lock = |name: &str, alone_from: LockLevel| {
        let how = if level >= alone_from { "" } else { "_shared" };
        format!("SELECT 1 FROM pg_advisory_xact_lock{how}(hashtext('{name}'))")
    };
    let mut steps = vec!["BEGIN ISOLATION LEVEL READ COMMITTED".to_owned()];
    steps.push(lock("tablero games", LockLevel::ManyGames));
    if level >= LockLevel::Targeted {
        steps.push(lock("tablero", LockLevel::ReadsFirst));
    }
    if level == LockLevel::Targeted {
        let in_order: BTreeSet<i64> = targets.iter().map(|target| target.lock()).collect();
        steps.extend(
            in_order.iter().map(|key| {
                format!("SELECT 1 FROM pg_advisory_xact_lock(hashtext('tablero'), {key})")
            }),
        );
    }
    if games.len() > 1 {
        let keys = games.iter().map(i64::to_string).collect::<Vec<_>>().join(",");
        steps.push(format!("SELECT COUNT(*) FROM (SELECT FROM games WHERE id IN ({keys}) ORDER BY id FOR NO KEY UPDATE) AS locked"));
    }
    AssertSqlSafe(steps.join("; "))
}
