//! Asking the database whether what is cached still passes.
//!
//! Whatever is asked during one query shares the next, as writes share commits. So the query that
//! answers always begins after the question, and sees every commit that was acknowledged before it.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use super::database::{Database, Error, Result, padded, with_rows};
use super::records::{GameKey, PlayerKey, Stamp, TokenHash};

const LARGEST_BATCH: usize = 256;
/// A database that has gone silent gives no error, and would hold up every later batch.
const LONGEST_CHECK: Duration = Duration::from_secs(5);

/// What an answer from a cache takes for granted.
#[derive(Default)]
pub(crate) struct CacheCheck {
    /// It has not been revoked.
    pub token: Option<TokenHash>,
    pub game: Option<CachedGame>,
    /// This player has not used this idempotency key in that game.
    pub unused_key: Option<(PlayerKey, String)>,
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

type Request = (CacheCheck, oneshot::Sender<Result<bool>>);

#[derive(Clone)]
pub(crate) struct CacheChecker(mpsc::Sender<Request>);

impl CacheChecker {
    pub(super) fn spawn(database: Arc<Database>) -> Self {
        let (questions, asked) = mpsc::channel(LARGEST_BATCH);
        tokio::spawn(answer_in_batches(database, asked));
        Self(questions)
    }

    pub async fn passes(&self, check: CacheCheck) -> Result<bool> {
        let (reply, answer) = oneshot::channel();
        // If the task is gone, so is the reply.
        let _ = self.0.send((check, reply)).await;
        answer.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

async fn answer_in_batches(database: Arc<Database>, mut asked: mpsc::Receiver<Request>) {
    let mut batch = Vec::new();
    while asked.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let (checks, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
        let failed = timeout(LONGEST_CHECK, find_failed(&database, &checks)).await;
        let failed =
            failed.unwrap_or_else(|_| Err(sqlx::Error::Io(ErrorKind::TimedOut.into()).into()));
        for (place, reply) in (0..).zip(replies) {
            let passes = failed.as_ref().map(|failed| !failed.contains(&place));
            // The client may have hung up.
            let _ = reply.send(passes.map_err(Error::clone));
        }
    }
}

/// The places of those that do not hold. Usually there are none, and no row is handed over.
async fn find_failed(database: &Database, checks: &[CacheCheck]) -> Result<Vec<i64>> {
    // Under an OR, PostgreSQL may answer an EXISTS by hashing its whole table.
    let sql = "
        WITH asked (place, token, game, public_id, revision, checksum, details_revision, state_bytes, player,
                    idempotency_key) AS (VALUES {values})
        SELECT place FROM asked a
        WHERE (a.token IS NOT NULL AND (SELECT 1 FROM tokens WHERE hash = a.token) IS NULL)
           OR (a.game IS NOT NULL AND (SELECT 1 FROM games g WHERE g.id = a.game AND g.public_id = a.public_id
                   AND g.revision = a.revision AND g.checksum = a.checksum
                   AND g.details_revision = a.details_revision AND octet_length(g.state) = a.state_bytes) IS NULL)
           OR (a.player IS NOT NULL AND (SELECT 1 FROM turns t WHERE t.game_id = a.game
                   AND t.player_id = a.player AND t.idempotency_key = a.idempotency_key) IS NOT NULL)";
    let (mut db, rows, nothing) =
        (database.reads().acquire().await?, padded(checks), CacheCheck::default());
    let mut query = sqlx::query_scalar(with_rows(&db, sql, rows.len(), 10));
    for (place, row) in (0_i64..).zip(rows) {
        let CacheCheck { token, game, unused_key } = row.unwrap_or(&nothing);
        query = query
            .bind(place)
            .bind(token.as_ref().map(|token| &token[..]))
            .bind(game.map(|game| game.key.0))
            .bind(game.map(|game| game.id.to_string()))
            .bind(game.map(|game| game.stamp.revision))
            .bind(game.map(|game| game.stamp.checksum))
            .bind(game.map(|game| game.stamp.details_revision))
            .bind(game.and_then(|game| i64::try_from(game.state_bytes).ok()))
            .bind(unused_key.as_ref().map(|(player, _)| player.0))
            .bind(unused_key.as_ref().map(|(_, key)| key));
    }
    Ok(query.fetch_all(&mut *db).await?)
}
