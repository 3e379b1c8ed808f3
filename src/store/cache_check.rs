//! Checking with the database that a cached game or token is still current.

use std::sync::Arc;

use futures_util::FutureExt;
use sqlx::Row as _;
use uuid::Uuid;

use super::database::{Batcher, Connection, Database, Result, padded, row, sql, with_rows};
use super::records::{GameKey, PlayerKey, Stamp, TokenHash, new_revision};

/// The `details_revision` of the game `g`. A player has too many finished games for a change of name to
/// mark each, so theirs takes in the revision of all accounts.
macro_rules! details_revision {
    () => {
        "g.details_revision + CASE g.status WHEN 'finished' THEN (SELECT accounts_revision FROM heartbeat) ELSE 0 END"
    };
}
pub(super) use details_revision;

/// For when what some account shows has changed.
pub(super) async fn outdate_boards_and_finished_games(db: &mut Connection) -> sqlx::Result<()> {
    let query = sql::query("UPDATE heartbeat SET accounts_revision = $1");
    query.bind(new_revision()).execute(db).await.map(drop)
}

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

#[derive(Clone)]
pub(crate) struct CacheChecker(Batcher<CacheCheck, bool>);

impl CacheChecker {
    pub(super) fn spawn(database: Arc<Database>) -> Self {
        Self(Batcher::spawn(move |checks| {
            let database = Arc::clone(&database);
            async move {
                let failed = find_failed(&database, &checks).await?;
                Ok((0..).take(checks.len()).map(|place| !failed.contains(&place)).collect())
            }
            .boxed()
        }))
    }

    /// It sees every commit that was acknowledged before this call.
    pub async fn passes(&self, check: CacheCheck) -> Result<bool> {
        self.0.ask(check).await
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
    let sql = concat!("
        WITH asked ({columns}) AS (VALUES {values})
        SELECT place FROM asked a
        WHERE (a.token IS NOT NULL AND (SELECT 1 FROM tokens WHERE hash = a.token AND suspended = 0) IS NULL)
           OR (a.game IS NOT NULL AND (SELECT 1 FROM games g WHERE g.id = a.game AND g.public_id = a.public_id
                   AND g.revision = a.revision AND g.checksum = a.checksum
                   AND ", details_revision!(), " = a.details_revision AND octet_length(g.state) = a.state_bytes) IS NULL)
           OR (a.player IS NOT NULL AND (SELECT 1 FROM turns t WHERE t.game_id = a.game
                   AND t.player_id = a.player AND t.idempotency_key = a.idempotency_key) IS NOT NULL)");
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
