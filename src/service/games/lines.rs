//! Lining up this server's actions on a game, so that they do not race each other to the database.

use std::convert::Infallible;
use std::sync::Arc;

use quick_cache::sync::Cache;
use quick_cache::{DefaultHashBuilder, Lifecycle, UnitWeighter};
use tokio::sync::{Mutex, OwnedMutexGuard};
use uuid::Uuid;

/// How many are kept when no one is in them.
const IDLE_LINES: u16 = 1024;

type Line = Arc<Mutex<()>>;

pub(super) struct Lines(Cache<Uuid, Line, UnitWeighter, DefaultHashBuilder, KeptWhileInUse>);

#[derive(Clone)]
struct KeptWhileInUse;

impl Lifecycle<Uuid, Line> for KeptWhileInUse {
    type RequestState = ();

    fn is_pinned(&self, _: &Uuid, line: &Line) -> bool {
        Arc::strong_count(line) > 1
    }
}

impl Lines {
    pub fn new() -> Self {
        let hasher = DefaultHashBuilder::default();
        Self(Cache::with(
            IDLE_LINES.into(),
            IDLE_LINES.into(),
            UnitWeighter,
            hasher,
            KeptWhileInUse,
        ))
    }

    /// Completes when all who came earlier have left.
    pub async fn join(&self, game: Uuid) -> OwnedMutexGuard<()> {
        let Ok(line) = self.0.get_or_insert_with(&game, || Ok::<_, Infallible>(Line::default()));
        line.lock_owned().await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_line_that_is_in_use_outlasts_any_number_of_others() {
        let lines = Lines::new();
        let join = |game| lines.join(Uuid::from_u128(game)).now_or_never();
        (1..10_000).for_each(|game| drop(join(game)));
        let first = join(0).unwrap();
        (10_000..20_000).for_each(|game| drop(join(game)));
        assert!(join(0).is_none() && lines.0.len() < 2 * usize::from(IDLE_LINES));
        drop(first);
        assert!(join(0).is_some());
    }
}
