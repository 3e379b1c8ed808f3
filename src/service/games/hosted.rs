//! One mode, as a server holds it.

use std::convert::Infallible;
use std::sync::Arc;

use quick_cache::sync::Cache;
use tokio::sync::Mutex;
use uuid::Uuid;

use super::checkpoints::Checkpoints;
use super::loaded::LoadedGame;
use crate::engine::Mode;
use crate::store::records::{SCORE, WINS};

const CACHED_GAMES: usize = 2048;

/// A game's last known state. Its lock lines up this process's actions on it.
type Slot<M> = Arc<Mutex<Option<LoadedGame<M>>>>;

/// The cache only saves reads for actions that succeed. A commit checks all that it assumed, and
/// every other answer comes from the database, so other processes may write to it too.
pub(crate) struct HostedMode<M: Mode> {
    pub info: ModeInfo,
    cache: Cache<Uuid, Slot<M>>,
    pub(super) checkpoints: Checkpoints<M>,
}

/// What a mode is called and ranked by.
#[derive(Debug, Clone)]
pub(crate) struct ModeInfo {
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub metrics: Vec<String>,
    pub default_metric: &'static str,
}

impl<M: Mode> HostedMode<M> {
    pub fn new() -> Self {
        let stats = serde_json::to_value(M::Stats::default()).unwrap_or_default();
        let stats = stats.as_object().into_iter().flat_map(|fields| fields.keys().cloned());
        let feats = M::FEATS.iter().map(|feat| feat.name.to_owned());
        let info = ModeInfo {
            name: M::NAME,
            title: M::TITLE,
            description: M::DESCRIPTION,
            metrics: [SCORE.to_owned(), WINS.to_owned()]
                .into_iter()
                .chain(stats)
                .chain(feats)
                .collect(),
            default_metric: M::DEFAULT_METRIC,
        };
        Self { info, cache: Cache::new(CACHED_GAMES), checkpoints: Checkpoints::new() }
    }

    pub(super) fn slot(&self, id: Uuid) -> Slot<M> {
        let Ok(slot) = self.cache.get_or_insert_with(&id, || Ok::<_, Infallible>(Slot::default()));
        slot
    }

    pub(super) fn remember(&self, game: LoadedGame<M>) {
        self.cache.insert(game.record.id, Arc::new(Mutex::new(Some(game))));
    }
}
