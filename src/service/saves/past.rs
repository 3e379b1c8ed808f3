//! Reaching a past version: replaying the log in short slices, from the nearest checkpoint.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::Saves;
use super::replay_limiter::ReplayPermit;
use crate::engine::{Events, Mode};
use crate::service::games::{Checkpoint, LoadedGame, PastVersion, Replayed};
use crate::service::{Error, Result};
use crate::store::records::{GameRecord, TurnRecord};

/// How many versions are read at a time.
pub(super) const VERSIONS_A_CHUNK: u8 = 200;
/// A slice of a replay ends with the first turn past this time, or with the turns that were read.
const LONGEST_SLICE: Duration = Duration::from_millis(10);
/// Each slice leaves a checkpoint, except a last one that is quicker than this to play again.
const WORTH_A_CHECKPOINT: Duration = Duration::from_millis(1);

/// A replay that is under way.
struct SlicedReplay<M: Mode> {
    game: LoadedGame<M>,
    /// Read from the log, and not played yet.
    turns: VecDeque<TurnRecord>,
    /// The first version that goes into `wanted`.
    first: i64,
    wanted: Vec<PastVersion<M>>,
}

impl Saves {
    /// These versions of a game, oldest first. It needs no state, so it reaches past a damaged one.
    pub(super) async fn past_versions<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: &GameRecord,
        versions: RangeInclusive<i64>,
    ) -> Result<Vec<PastVersion<M>>> {
        let (first, last) = versions.into_inner();
        let start = self.starting_point(permit, record, first).await?;
        let game = start.game.clone();
        let opening = (game.record.version == first).then_some(start);
        let mut replay = SlicedReplay {
            game,
            turns: VecDeque::new(),
            first,
            wanted: opening.into_iter().collect(),
        };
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
                self.games.cache.insert_checkpoint(checkpoint);
            }
        }
        Ok(replay.wanted)
    }

    /// The latest checkpoint up to a version that the stored log still leads to, or else version 0.
    async fn starting_point<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: &GameRecord,
        version: i64,
    ) -> Result<PastVersion<M>> {
        for checkpoint in self.games.cache.checkpoints_up_to::<M>(record.id, version) {
            let reached = checkpoint.version.game.record.version;
            let stored = self.read_log_chunk::<M>(record, reached - 1, reached).await?;
            if stored.iter().any(|turn| turn.fingerprint() == checkpoint.fingerprint) {
                return Ok(checkpoint.version.clone());
            }
        }
        let record = record.clone();
        let game = permit.run_blocking(move || LoadedGame::at_version_0(&record)).await??;
        Ok(PastVersion { game, events: Events::default() })
    }

    pub(super) async fn past_version<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: &GameRecord,
        version: i64,
    ) -> Result<PastVersion<M>> {
        let past = self.past_versions(permit, record, version..=version).await?.pop();
        past.ok_or(Error::NoSuchVersion { latest: record.version })
    }

    /// The next chunk of turns after one version, and up to `last` at most, with none missing.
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
                let _ = self.games.read_game::<M>(record.id).await?;
                Err(Error::corrupt(record.id, format!("version {missing} is missing from its log")))
            }
        }
    }
}

impl<M: Mode> SlicedReplay<M> {
    /// `last` is the version at which the whole replay ends.
    fn play_a_slice(mut self, last: i64) -> Result<(Self, Option<Checkpoint<M>>)> {
        let started = Instant::now();
        while let Some(turn) = self.turns.pop_front() {
            let Replayed { game, entry } = self.game.replay_stored(&turn)?;
            let events = entry.record.events;
            if turn.version >= self.first {
                self.wanted.push(PastVersion { game: game.clone(), events: events.clone() });
            }
            self.game = game;
            let took = started.elapsed();
            if self.turns.is_empty() || took >= LONGEST_SLICE {
                let checkpoint =
                    (turn.version < last || took >= WORTH_A_CHECKPOINT).then(|| Checkpoint {
                        version: PastVersion { game: self.game.clone(), events },
                        fingerprint: turn.fingerprint(),
                    });
                return Ok((self, checkpoint));
            }
        }
        Ok((self, None))
    }
}
