//! The cache of the first pages of players' games, as JSON. Each is checked with the database before it is sent.

use bytes::Bytes;
use uuid::Uuid;

use crate::service::byte_cache::ByteCache;
use crate::service::{Budget, Caller, Result};
use crate::store::games::{ListCheck, ListChecker, ListStamp, PlainList};

pub(super) struct ListCache {
    /// By the player's id.
    pages: ByteCache<(Uuid, PlainList), (Bytes, ListStamp)>,
    checker: ListChecker,
}

impl ListCache {
    pub fn new(checker: ListChecker, budget: Budget) -> Self {
        Self { pages: ByteCache::new(budget.bytes_for_lists()), checker }
    }

    /// `None` unless the page is current, and the caller's token is still good.
    pub async fn get(&self, caller: &Caller, list: PlainList) -> Result<Option<Bytes>> {
        let Some((json, stamp)) = self.pages.get(&(caller.player.id, list)) else {
            return Ok(None);
        };
        let check = ListCheck { token: caller.token, list, stamp };
        Ok(self.checker.passes(check).await?.then_some(json))
    }

    pub fn insert(&self, caller: &Caller, list: PlainList, json: Bytes, stamp: ListStamp) {
        let bytes = json.len() + stamp.bytes();
        self.pages.insert((caller.player.id, list), (json, stamp), bytes);
    }
}
