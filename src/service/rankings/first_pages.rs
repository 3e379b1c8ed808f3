//! The cache of boards' first pages, as JSON. Each is checked with the database before it is sent.

use std::sync::Arc;
use std::time::Instant;

use bytes::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::choice::{BoardChoice, LeaderboardQuery};
use crate::keyed_locks::KeyedLocks;
use crate::service::{Budget, Result};
use crate::store::rankings::BoardChecker;

/// A key, its place in the cache, and their allocations' headers.
const BYTES_BESIDE_PAGE: usize = 512;
const USUAL_BYTES: u64 = 4096;

/// A board, and the length of its page.
type Key = (BoardChoice, u32);

struct FirstPage {
    json: Bytes,
    revision: Option<i64>,
    /// It shows every commit that was acknowledged before then.
    read_from: Instant,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, Arc<FirstPage>> for ByBytes {
    fn weight(&self, _: &Key, page: &Arc<FirstPage>) -> u64 {
        (BYTES_BESIDE_PAGE + page.json.len()) as u64
    }
}

pub(super) struct FirstPages {
    pages: Cache<Key, Arc<FirstPage>, ByBytes>,
    /// However many find a page outdated, one of them reads it again.
    reading: KeyedLocks<Key>,
    checker: BoardChecker,
}

impl FirstPages {
    pub fn new(checker: BoardChecker, budget: Budget) -> Self {
        let bytes = budget.bytes_for_boards();
        let pages = usize::try_from(bytes / USUAL_BYTES).unwrap_or(usize::MAX);
        Self {
            pages: Cache::with_weighter(pages, bytes, ByBytes),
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
        self.pages.insert(key, Arc::new(FirstPage { json: json.clone(), revision, read_from }));
        Ok(json)
    }
}
