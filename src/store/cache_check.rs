//! Checking with the database that what is cached is still current.
//!
//! Checks that arrive during one query are batched into the next. So the query that answers a check
//! always begins after it, and sees every commit that was acknowledged before it.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use sqlx::Row as _;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use super::database::{Database, Error, Result, padded, row, with_rows};
use super::records::{GameKey, PlayerKey, Stamp, TokenHash};

const LARGEST_BATCH: usize = 256;
/// A database that has stopped responding gives no error, and would block every later batch.
const LONGEST_CHECK: Duration = Duration::from_secs(5);

/// The conditions that the database must confirm before a cached answer is sent.
#[derive(Default)]
pub(crate) struct CacheCheck {
    /// This token has not been revoked, nor its player suspended.
    pub token: Option<TokenHash>,
    pub game: Option<CachedGame>,
    pub unused_key: Option<UnusedKey>,
}

/// This player has not used this idempotency key in the game.
pub(crate) struct UnusedKey {
    pub player: PlayerKey,
    pub key: String,
}

/// The stored game still has this id and this stamp.
#[derive(Clone, Copy)]
pub(crate) struct CachedGame {
    pub key: GameKey,
    pub id: Uuid,
    pub stamp: Stamp,
    /// Costs nothing to compare, and shows most damage to a state without reading it.
    pub state_bytes: usize,
}

type PendingCheck = (CacheCheck, oneshot::Sender<Result<bool>>);

#[derive(Clone)]
pub(crate) struct CacheChecker(mpsc::Sender<PendingCheck>);

impl CacheChecker {
    pub(super) fn spawn(database: Arc<Database>) -> Self {
        let (questions, asked) = mpsc::channel(LARGEST_BATCH);
        tokio::spawn(answer_in_batches(database, asked));
        Self(questions)
    }

    pub async fn passes(&self, check: CacheCheck) -> Result<bool> {
        let (reply, answer) = oneshot::channel();
        // If the task has ended, the reply channel is closed too, which gives the error.
        let _ = self.0.send((check, reply)).await;
        answer.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

async fn answer_in_batches(database: Arc<Database>, mut asked: mpsc::Receiver<PendingCheck>) {
    let mut batch = Vec::new();
    while asked.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let (checks, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        let failed = timeout(LONGEST_CHECK, find_failed(&database, &checks)).await;
        let failed =
            failed.unwrap_or_else(|_| Err(sqlx::Error::Io(ErrorKind::TimedOut.into()).into()));
        for (place, reply) in (0..).zip(replies) {
            let passes = failed.as_ref().map(|failed| !failed.contains(&place));
            // The client may have disconnected.
            let _ = reply.send(passes.map_err(Error::clone));
        }
    }
}

row! {
    struct CheckRow<'a> {
        place: i64,
        token: Option<&'a [u8]>,
        game: Option<i64>,
        public_id: Option<String>,
        revision: Option<i64>,
        checksum: Option<i64>,
        details_revision: Option<i64>,
        state_bytes: Option<i64>,
        player: Option<i64>,
        idempotency_key: Option<&'a str>,
    }
}

/// The indexes in the batch of the checks that fail. Usually there are none, and no row comes back.
async fn find_failed(database: &Database, checks: &[CacheCheck]) -> Result<Vec<i64>> {
    // Under an OR, PostgreSQL may answer an EXISTS by hashing its whole table.
    let sql = "
        WITH asked ({columns}) AS (VALUES {values})
        SELECT place FROM asked a
        WHERE (a.token IS NOT NULL AND (SELECT 1 FROM tokens WHERE hash = a.token AND suspended = 0) IS NULL)
           OR (a.game IS NOT NULL AND (SELECT 1 FROM games g WHERE g.id = a.game AND g.public_id = a.public_id
                   AND g.revision = a.revision AND g.checksum = a.checksum
                   AND g.details_revision = a.details_revision AND octet_length(g.state) = a.state_bytes) IS NULL)
           OR (a.player IS NOT NULL AND (SELECT 1 FROM turns t WHERE t.game_id = a.game
                   AND t.player_id = a.player AND t.idempotency_key = a.idempotency_key) IS NOT NULL)";
    let (mut db, padding) = (database.reads().acquire().await?, CacheCheck::default());
    let rows = padded(checks).enumerate().map(|(place, row)| {
        let CacheCheck { token, game, unused_key } = row.unwrap_or(&padding);
        CheckRow {
            place: place.try_into().unwrap_or_default(),
            token: token.as_ref().map(|token| &token[..]),
            game: game.map(|game| game.key.0),
            public_id: game.map(|game| game.id.to_string()),
            revision: game.map(|game| game.stamp.revision),
            checksum: game.map(|game| game.stamp.checksum),
            details_revision: game.map(|game| game.stamp.details_revision),
            state_bytes: game.and_then(|game| game.state_bytes.try_into().ok()),
            player: unused_key.as_ref().map(|unused| unused.player.0),
            idempotency_key: unused_key.as_ref().map(|unused| unused.key.as_str()),
        }
    });
    Ok(with_rows(&db, sql, rows).try_map(|row| row.try_get("place")).fetch_all(&mut *db).await?)
}
