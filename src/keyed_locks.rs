//! A fair async lock for each key. Each guards a value, which is evicted once its key has long been idle.

use std::convert::Infallible;
use std::hash::Hash;
use std::sync::Arc;

use quick_cache::sync::Cache;
use quick_cache::{DefaultHashBuilder, Lifecycle, UnitWeighter};
use tokio::sync::{Mutex, OwnedMutexGuard};

/// How many unlocked entries are cached.
const IDLE_LOCKS: u16 = 1024;

type Lock<V> = Arc<Mutex<V>>;

pub(crate) struct KeyedLocks<K, V = ()>(
    Cache<K, Lock<V>, UnitWeighter, DefaultHashBuilder, KeptWhileInUse>,
);

#[derive(Clone)]
struct KeptWhileInUse;

impl<K, V> Lifecycle<K, Lock<V>> for KeptWhileInUse {
    type RequestState = ();

    fn is_pinned(&self, _: &K, lock: &Lock<V>) -> bool {
        Arc::strong_count(lock) > 1
    }
}

impl<K: Clone + Eq + Hash, V: Default> KeyedLocks<K, V> {
    pub fn new() -> Self {
        let hasher = DefaultHashBuilder::default();
        Self(Cache::with(
            IDLE_LOCKS.into(),
            IDLE_LOCKS.into(),
            UnitWeighter,
            hasher,
            KeptWhileInUse,
        ))
    }

    /// Completes when all earlier callers have released the lock.
    pub async fn lock(&self, key: K) -> OwnedMutexGuard<V> {
        let Ok(lock) = self.0.get_or_insert_with(&key, || Ok::<_, Infallible>(Lock::default()));
        lock.lock_owned().await
    }

    /// How many hold the lock or wait for it.
    pub fn contenders(&self, key: &K) -> usize {
        // Leaves out the cache's own references, and this one.
        self.0.peek(key).map_or(0, |lock| Arc::strong_count(&lock).saturating_sub(2))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_lock_that_is_held_outlasts_any_number_of_others() {
        let locks = KeyedLocks::<u32>::new();
        let lock = |key| locks.lock(key).now_or_never();
        (1..10_000).for_each(|key| drop(lock(key)));
        let first = lock(0).unwrap();
        (10_000..20_000).for_each(|key| drop(lock(key)));
        assert!(lock(0).is_none() && locks.0.len() < 2 * usize::from(IDLE_LOCKS));
        drop(first);
        assert!(lock(0).is_some());
    }
}
