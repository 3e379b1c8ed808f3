//! The cache of boards' first pages, as JSON. Each is checked with the database before it is sent.

use std::sync::Arc;
use std::time::Instant;

use bytes::Bytes;

use super::choice::{BoardChoice, LeaderboardQuery};
use crate::keyed_locks::KeyedLocks;
use crate::service::byte_cache::ByteCache;
use crate::service::{Budget, Result};
use crate::store::rankings::BoardChecker;

/// A board, and the length of its page.
type Key = (BoardChoice, u32);

struct FirstPage {
    json: Bytes,
    revision: Option<i64>,
    /// It shows every commit that was acknowledged before then.
    read_from: Instant,
}

pub(super) struct FirstPages {
    pages: ByteCache<Key, Arc<FirstPage>>,
    /// However many find a page outdated, one of them reads it again.
    reading: KeyedLocks<Key>,
    checker: BoardChecker,
}

impl FirstPages {
    pub fn new(checker: BoardChecker, budget: Budget) -> Self {
        Self {
            pages: ByteCache::new(budget.bytes_for_boards()),
            reading: KeyedLocks::new(),
            checker,
        }
    }

    /// `read` gives the page and its revision. It is called only if the cache has none that is current.
    pub async fn get(
        &self,
        query: &LeaderboardQuery,
        read: impl AsyncFnOnce() -> Result<(Bytes, Option<i64>)>,
    ) -> Result<Bytes> {
        let (key, asked_at) = ((query.board.clone(), query.paging.limit), Instant::now());
        let read_from = |page: &Option<Arc<FirstPage>>| page.as_ref().map(|page| page.read_from);
        let _lock = loop {
            let cached = self.pages.get(&key);
            if let Some(page) = &cached
                && (page.read_from > asked_at
                    || self.checker.is_at(&query.board.stored(), page.revision).await?)
            {
                return Ok(page.json.clone());
            }
            let lock = self.reading.lock(key.clone()).await;
            if read_from(&self.pages.get(&key)) == read_from(&cached) {
                break lock;
            }
        };
        let (read_from, (json, revision)) = (Instant::now(), read().await?);
        self.pages.insert(
            key,
            Arc::new(FirstPage { json: json.clone(), revision, read_from }),
            json.len(),
        );
        Ok(json)
    }
}
