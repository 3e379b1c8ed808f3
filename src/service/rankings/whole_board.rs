//! Reading all of a board, from one snapshot: pages would leave out whoever played between two of them.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::{BoardChoice, LeaderboardQuery, LeaderboardRow, Rankings};
use crate::service::{Error, Paging, Result};
use crate::store::rankings::EVERY_ROW;

/// A board with more rows is large.
const FEW_ROWS: u32 = 500;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// A board's rows, highest first.
pub(crate) struct WholeBoard {
    rows: std::vec::IntoIter<LeaderboardRow>,
    _permit: Option<OwnedSemaphorePermit>,
}

impl Iterator for WholeBoard {
    type Item = LeaderboardRow;

    fn next(&mut self) -> Option<LeaderboardRow> {
        self.rows.next()
    }
}

impl Rankings {
    pub async fn whole_board(&self, board: BoardChoice) -> Result<WholeBoard> {
        let mut query = LeaderboardQuery {
            board,
            around: None,
            paging: Paging { limit: FEW_ROWS, cursor: None },
        };
        let first = self.leaderboard(&query).await?.page;
        if first.next.is_none() {
            return Ok(WholeBoard { rows: first.items.into_iter(), _permit: None });
        }
        let permit = timeout(LONGEST_WAIT, Arc::clone(&self.large_boards).acquire_owned()).await;
        let permit = permit.ok().and_then(Result::ok).ok_or(Error::TooManyDownloads)?;
        query.paging.limit = EVERY_ROW;
        Ok(WholeBoard {
            rows: self.leaderboard(&query).await?.page.items.into_iter(),
            _permit: Some(permit),
        })
    }
}
