//! The cache of games of every mode, within one memory budget.
//!
//! A cached game is always validated. A commit checks all that it assumed, and a read checks that
//! the stamp is unchanged, so other processes may write to the database too.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::Arc;

use bytes::Bytes;
use uuid::Uuid;

use super::loaded::LoadedGame;
use super::replay::PastVersion;
use crate::engine::{Events, Mode};
use crate::service::Budget;
use crate::service::byte_cache::ByteCache;
use crate::store::cache_check::{CacheCheck, CachedGame};
use crate::store::records::{GameRecord, Stage};

/// Measured: a game's record, on top of twice its state's JSON.
const BYTES_BESIDE_STATE: usize = 800;

/// A game at the last version that this server knows of.
pub(in crate::service) struct Latest<M: Mode> {
    pub game: LoadedGame<M>,
    /// That version's events, if this server committed it.
    pub events: Option<Events<M::Event>>,
    /// The length of its state as it is stored.
    pub state_bytes: usize,
}

impl<M: Mode> Latest<M> {
    /// A check that passes while the stored game is still this one.
    pub fn check(&self) -> CacheCheck {
        CacheCheck { game: Some(self.identity()), ..CacheCheck::default() }
    }

    fn identity(&self) -> CachedGame {
        let GameRecord { key, id, stamp, .. } = self.game.record;
        CachedGame { key, id, stamp, state_bytes: self.state_bytes }
    }
}

/// What one player was sent when they read a game.
pub(super) struct CachedAnswer<M> {
    pub game: CachedGame,
    pub json: Bytes,
    mode: PhantomData<fn() -> M>,
}

/// A past version that a replay can go on from.
pub(in crate::service) struct Checkpoint<M: Mode> {
    pub version: PastVersion<M>,
    /// The fingerprint of the turn that made it. After a restore the log may hold another at that
    /// version.
    pub fingerprint: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Latest(Uuid),
    Answer {
        game: Uuid,
        player: Uuid,
    },
    /// A past version.
    Checkpoint(Uuid, i64),
}

pub(in crate::service) struct GameCache {
    entries: ByteCache<Key, Arc<dyn Any + Send + Sync>>,
}

impl GameCache {
    pub fn new(budget: Budget) -> Self {
        Self { entries: ByteCache::new(budget.bytes_for_games()) }
    }

    pub fn latest<M: Mode>(&self, game: Uuid) -> Option<Arc<Latest<M>>> {
        self.get(Key::Latest(game))
    }

    /// Only active games are cached, since only they can be played on.
    pub fn insert_latest<M: Mode>(&self, latest: Latest<M>) -> Arc<Latest<M>> {
        let (key, latest) = (Key::Latest(latest.game.record.id), Arc::new(latest));
        if let Stage::Active { .. } = latest.game.record.stage {
            let events = latest.events.as_ref().map_or(0, Events::bytes);
            self.insert(
                key,
                Arc::clone(&latest),
                BYTES_BESIDE_STATE + 2 * latest.state_bytes + events,
            );
        } else {
            self.entries.remove(&key);
        }
        latest
    }

    pub(super) fn answer<M: Mode>(&self, game: Uuid, player: Uuid) -> Option<Arc<CachedAnswer<M>>> {
        self.get(Key::Answer { game, player })
    }

    pub(super) fn insert_answer<M: Mode>(&self, to: Uuid, of: &Latest<M>, json: Bytes) {
        let record = &of.game.record;
        if record.changes_only_with_its_stamp() {
            let bytes = json.len();
            let answer = CachedAnswer::<M> { game: of.identity(), json, mode: PhantomData };
            self.insert(Key::Answer { game: record.id, player: to }, Arc::new(answer), bytes);
        }
    }

    /// Spares the game's players a check that would fail.
    pub(super) fn remove_answers(&self, game: &GameRecord) {
        for player in game.seats.iter().filter_map(|held| held.player.as_ref()) {
            self.entries.remove(&Key::Answer { game: game.id, player: player.id });
        }
    }

    pub fn remove(&self, game: Uuid) {
        self.entries.remove(&Key::Latest(game));
    }

    pub fn insert_checkpoint<M: Mode>(&self, checkpoint: Checkpoint<M>) {
        let PastVersion { game, events } = &checkpoint.version;
        if let Ok(state) = game.save() {
            let bytes = BYTES_BESIDE_STATE + 2 * state.json.len() + events.bytes();
            self.insert(
                Key::Checkpoint(game.record.id, game.record.version),
                Arc::new(checkpoint),
                bytes,
            );
        }
    }

    /// The latest first.
    pub fn checkpoints_within<M: Mode>(
        &self,
        game: Uuid,
        versions: RangeInclusive<i64>,
    ) -> impl Iterator<Item = Arc<Checkpoint<M>>> {
        versions.rev().filter_map(move |version| self.get(Key::Checkpoint(game, version)))
    }

    /// A game of another mode is not found.
    fn get<T: Any + Send + Sync>(&self, key: Key) -> Option<Arc<T>> {
        self.entries.get(&key)?.downcast().ok()
    }

    fn insert<T: Any + Send + Sync>(&self, key: Key, game: Arc<T>, bytes: usize) {
        self.entries.insert(key, game, size_of::<T>() + bytes);
    }
}
