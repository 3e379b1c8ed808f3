//! A cache that is bounded by the memory of its entries.

use std::hash::Hash;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

/// An entry's place in the cache, and its allocations' headers.
const BYTES_BESIDE_VALUE: usize = 192;
const USUAL_BYTES: u64 = 4096;

pub(super) struct ByteCache<K, V>(Cache<K, (V, usize), ByBytes>);

#[derive(Clone)]
struct ByBytes;

impl<K, V> Weighter<K, (V, usize)> for ByBytes {
    fn weight(&self, _: &K, &(_, bytes): &(V, usize)) -> u64 {
        (size_of::<K>() + BYTES_BESIDE_VALUE + bytes) as u64
    }
}

impl<K: Eq + Hash, V: Clone> ByteCache<K, V> {
    pub fn new(bytes: u64) -> Self {
        let entries = usize::try_from(bytes / USUAL_BYTES).unwrap_or(usize::MAX);
        Self(Cache::with_weighter(entries, bytes, ByBytes))
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.0.get(key).map(|(value, _)| value)
    }

    /// `bytes` is what the value has allocated.
    pub fn insert(&self, key: K, value: V, bytes: usize) {
        self.0.insert(key, (value, bytes));
    }

    pub fn remove(&self, key: &K) {
        self.0.remove(key);
    }
}
