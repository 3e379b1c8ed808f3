//! A game as it was, by playing its log again through the very steps that first made each version.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::engine::{Events, Mode};
use crate::service::games::cache::Checkpoint;
use crate::service::games::log::VERSIONS_A_CHUNK;
use crate::service::games::replay::Replayed;
use crate::service::games::{Games, LoadedGame, ReplayPermit};
use crate::service::{Error, Result};
use crate::store::records::{GameRecord, TurnRecord};

/// A slice of a replay ends with the first turn past this, or with the turns that were read.
const LONGEST_SLICE: Duration = Duration::from_millis(10);
/// Each slice leaves a checkpoint, but for a last one that is quicker than this to play again.
const WORTH_A_CHECKPOINT: Duration = Duration::from_millis(1);

/// One version. Its people are known by their keys alone, since names change and are erased.
pub(in crate::service::games) struct PastVersion<M: Mode> {
    pub game: LoadedGame<M>,
    pub events: Events<M::Event>,
}

/// A replay that is under way.
struct Replay<M: Mode> {
    game: LoadedGame<M>,
    /// Read from the log, and not played yet.
    turns: VecDeque<TurnRecord>,
    /// The first version that goes into `moments`.
    first: i64,
    moments: Vec<PastVersion<M>>,
}

impl Games {
    /// These versions of a game, oldest first. It needs no state, so it reaches past a damaged one.
    pub(in crate::service::games) async fn replay<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: &GameRecord,
        versions: RangeInclusive<i64>,
    ) -> Result<Vec<PastVersion<M>>> {
        let (first, last) = versions.into_inner();
        let start = self.starting_point(permit, record, first).await?;
        let game = start.game.clone();
        let opening = (game.record.version == first).then_some(start);
        let mut replay =
            Replay { game, turns: VecDeque::new(), first, moments: opening.into_iter().collect() };
        while replay.game.record.version < last {
            if replay.turns.is_empty() {
                replay.turns = self
                    .read_log_chunk::<M>(record, replay.game.record.version, last)
                    .await?
                    .into();
            }
            let checkpoint;
            (replay, checkpoint) = permit.run_blocking(move || replay.play_a_slice(last)).await??;
            if let Some(checkpoint) = checkpoint {
                self.cache.keep_checkpoint(checkpoint);
            }
        }
        Ok(replay.moments)
    }

    /// The latest checkpoint up to a version that the stored log still leads to, or else version 0.
    async fn starting_point<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: &GameRecord,
        version: i64,
    ) -> Result<PastVersion<M>> {
        for checkpoint in self.cache.checkpoints_up_to::<M>(record.id, version) {
            let reached = checkpoint.game.record.version;
            let stored = self.read_log_chunk::<M>(record, reached - 1, reached).await?;
            if stored.iter().any(|turn| turn.fingerprint() == checkpoint.fingerprint) {
                return Ok(PastVersion {
                    game: checkpoint.game.clone(),
                    events: checkpoint.events.clone(),
                });
            }
        }
        let record = record.clone();
        let game = permit.run_blocking(move || LoadedGame::at_version_0(&record)).await??;
        Ok(PastVersion { game, events: Events::default() })
    }

    pub(super) async fn moment<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: &GameRecord,
        version: i64,
    ) -> Result<PastVersion<M>> {
        let moment = self.replay(permit, record, version..=version).await?.pop();
        moment.ok_or(Error::NoSuchVersion { latest: record.version })
    }

    /// The next stretch of turns after one version, and up to `last` at most, with none missing.
    pub(super) async fn read_log_chunk<M: Mode>(
        &self,
        record: &GameRecord,
        after: i64,
        last: i64,
    ) -> Result<Vec<TurnRecord>> {
        let last = last.min(after + i64::from(VERSIONS_A_CHUNK));
        let read = self.store.log_chunk(record.key, after, last);
        let turns = read.await.map_err(|error| Error::reading(record.id, error))?;
        let mut logged = turns.iter().map(|turn| turn.version);
        match (after + 1..=last).find(|&version| logged.next() != Some(version)) {
            None => Ok(turns),
            Some(missing) => {
                // A game that has just been deleted is not damaged.
                let _ = self.read_game::<M>(record.id).await?;
                Err(Error::corrupt(record.id, format!("version {missing} is missing from its log")))
            }
        }
    }
}

impl<M: Mode> Replay<M> {
    /// `last` is the version at which the whole replay ends.
    fn play_a_slice(mut self, last: i64) -> Result<(Self, Option<Checkpoint<M>>)> {
        let started = Instant::now();
        while let Some(turn) = self.turns.pop_front() {
            let Replayed { game, entry } = self.game.replay_stored(&turn)?;
            let events = entry.record.events;
            if turn.version >= self.first {
                self.moments.push(PastVersion { game: game.clone(), events: events.clone() });
            }
            self.game = game;
            let took = started.elapsed();
            if self.turns.is_empty() || took >= LONGEST_SLICE {
                let checkpoint = (turn.version < last || took >= WORTH_A_CHECKPOINT).then(|| {
                    Checkpoint { game: self.game.clone(), events, fingerprint: turn.fingerprint() }
                });
                return Ok((self, checkpoint));
            }
        }
        Ok((self, None))
    }
}
