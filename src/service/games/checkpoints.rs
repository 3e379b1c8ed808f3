//! Past versions that were replayed lately, so that paging through a game never starts over.

use quick_cache::sync::Cache;
use uuid::Uuid;

use super::loaded::LoadedGame;
use crate::engine::Mode;

/// How many versions are read and replayed at a time, and lie between two checkpoints.
pub(super) const STRETCH: u8 = 200;
const CACHED_CHECKPOINTS: usize = 1024;

/// A log only grows, so they never go stale.
pub(super) struct Checkpoints<M: Mode>(Cache<(Uuid, i64), LoadedGame<M>>);

impl<M: Mode> Checkpoints<M> {
    pub fn new() -> Self {
        Self(Cache::new(CACHED_CHECKPOINTS))
    }

    /// Keeps the game if it is at the end of a stretch.
    pub fn offer(&self, game: &LoadedGame<M>) {
        if game.record.version % i64::from(STRETCH) == 0 {
            self.0.insert((game.record.id, game.record.version), game.clone());
        }
    }

    pub fn last_before(&self, game: Uuid, version: i64) -> Option<LoadedGame<M>> {
        let stretch = i64::from(STRETCH);
        (1..=(version - 1) / stretch).rev().find_map(|count| self.0.get(&(game, count * stretch)))
    }
}
