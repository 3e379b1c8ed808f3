//! Checking with the database that a cached page of a board is still current.

use std::collections::BTreeSet;
use std::sync::Arc;

use futures_util::FutureExt;
use sqlx_macros::FromRow;

use super::board::{Board, board_revision};
use crate::store::database::{Batcher, Database, Result, read, row, with_rows};

row! {
    #[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
    struct BoardName {
        mode: String,
        period: String,
        metric: String,
    }
}

#[derive(Clone, Copy, FromRow)]
struct Freshness {
    /// `None` if the board has never had a player.
    revision: Option<i64>,
    /// 1 if a game has been started that its revision does not reflect yet.
    is_behind: i64,
}

#[derive(Clone)]
pub(crate) struct BoardChecker(Batcher<BoardName, Freshness>);

impl BoardChecker {
    pub(in crate::store) fn spawn(database: Arc<Database>) -> Self {
        Self(Batcher::spawn(move |boards| freshness_of(Arc::clone(&database), boards).boxed()))
    }

    /// Whether a page that was read at `revision` shows every commit that was acknowledged before this call.
    pub async fn is_at(&self, board: &Board<'_>, revision: Option<i64>) -> Result<bool> {
        let (mode, period, metric) = (board.mode.into(), board.period.clone(), board.metric.into());
        let stored = self.0.ask(BoardName { mode, period, metric }).await?;
        Ok(stored.revision == revision && stored.is_behind == 0)
    }
}

/// Most readers ask for the same few boards, and each is looked up once.
async fn freshness_of(database: Arc<Database>, asked: Vec<BoardName>) -> Result<Vec<Freshness>> {
    #[derive(FromRow)]
    struct Found {
        mode: String,
        period: String,
        metric: String,
        #[sqlx(flatten)]
        freshness: Freshness,
    }
    let sql = concat!(
        "WITH asked ({columns}) AS (VALUES {values})
         SELECT a.mode, a.period, a.metric,
             (SELECT ", board_revision!(), " FROM boards b
              WHERE b.mode = a.mode AND b.period = a.period AND b.metric = a.metric) AS revision,
             COALESCE((SELECT CAST(1 AS BIGINT) FROM starts s
                       WHERE started <> counted AND s.mode = a.mode AND s.period = a.period LIMIT 1), 0) AS is_behind
         FROM asked a"
    );
    let (mut db, distinct) = (database.reports().acquire().await?, BTreeSet::from_iter(&asked));
    let query = with_rows(&db, sql, distinct.into_iter().cloned());
    let found: Vec<Found> = query.try_map(read).fetch_all(&mut *db).await?;
    let of = |BoardName { mode, period, metric }: &BoardName| {
        let is_it = |row: &&Found| (&row.mode, &row.period, &row.metric) == (mode, period, metric);
        Ok(found.iter().find(is_it).ok_or(sqlx::Error::RowNotFound)?.freshness)
    };
    asked.iter().map(of).collect()
}
