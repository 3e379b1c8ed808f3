//! Reaching a past version: replaying the turns that lead to it in short slices, from the nearest
//! checkpoints.

use std::collections::{BTreeSet, VecDeque};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::Saves;
use super::log_reader::LogReader;
use super::replay_limiter::ReplayPermit;
use crate::engine::{Events, Mode, Segment, Undos};
use crate::service::games::{Checkpoint, LoadedGame, LogReplay, PastVersion};
use crate::service::{Error, Result};
use crate::store::records::{GameRecord, TurnRecord};

/// A slice of a replay ends with the first turn past this time, or with the turns that were read.
const LONGEST_SLICE: Duration = Duration::from_millis(10);
/// Each slice leaves a checkpoint, except a last one that is quicker than this to play again.
const WORTH_A_CHECKPOINT: Duration = Duration::from_millis(1);

/// What a replay starts from, and what it must play. Each list is oldest first.
struct Plan<M: Mode> {
    starts: VecDeque<PastVersion<M>>,
    turns: VecDeque<RangeInclusive<i64>>,
    /// The version and the position of each undo among those turns.
    undos: VecDeque<(i64, i64)>,
}

/// A replay that is under way.
struct SlicedReplay<M: Mode> {
    replay: LogReplay<M>,
    /// Read from the log, and not played yet.
    turns: VecDeque<TurnRecord>,
    versions_wanted: RangeInclusive<i64>,
    wanted: Vec<PastVersion<M>>,
}

impl Saves {
    /// These versions of a game, oldest first. It needs no state, so it reaches past a damaged one.
    pub(super) async fn past_versions<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: &GameRecord,
        undos: &Undos,
        versions: RangeInclusive<i64>,
    ) -> Result<Vec<PastVersion<M>>> {
        let plan = self.plan::<M>(permit, record, undos, versions.clone()).await?;
        let mut sliced = SlicedReplay {
            replay: LogReplay::new(record.id, plan.undos.into_iter()),
            turns: VecDeque::new(),
            versions_wanted: versions,
            wanted: Vec::new(),
        };
        for start in plan.starts {
            if sliced.versions_wanted.contains(&start.game.record.version) {
                sliced.wanted.push(start.clone());
            }
            sliced.replay.start_from(start.game);
        }
        let mut log = LogReader::new(self, record, plan.turns);
        while let Some(turns) = log.next_chunk::<M>().await? {
            sliced.turns = turns.into();
            while !sliced.turns.is_empty() {
                let checkpoint;
                (sliced, checkpoint) = permit.run_blocking(move || sliced.play_a_slice()).await??;
                if let Some(checkpoint) = checkpoint {
                    self.games.cache.insert_checkpoint(checkpoint);
                }
            }
        }
        sliced.wanted.sort_by_key(|past| past.game.record.version);
        Ok(sliced.wanted)
    }

    pub(super) async fn past_version<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: &GameRecord,
        undos: &Undos,
        version: i64,
    ) -> Result<PastVersion<M>> {
        let past = self.past_versions(permit, record, undos, version..=version).await?.pop();
        past.ok_or(Error::NoSuchVersion { latest: record.version })
    }

    /// Works backwards from the versions that are wanted, through the undos that they follow, until
    /// each reaches a checkpoint or version 0.
    async fn plan<M: Mode>(
        &self,
        permit: &ReplayPermit,
        record: &GameRecord,
        undos: &Undos,
        versions: RangeInclusive<i64>,
    ) -> Result<Plan<M>> {
        let mut plan =
            Plan { starts: VecDeque::new(), turns: VecDeque::new(), undos: VecDeque::new() };
        let mut needed: BTreeSet<i64> = versions.collect();
        while let Some(end) = needed.pop_last() {
            let Segment { start, base } = undos.segment_of(end);
            let earliest = needed.split_off(&start).first().copied().unwrap_or(end);
            let known = match (self.checkpoint(record, start..=earliest).await?, base) {
                (Some(checkpoint), _) => checkpoint,
                (None, None) => version_0(permit, record.clone()).await?,
                (None, Some(position)) => {
                    needed.insert(position);
                    plan.undos.push_front((start, position));
                    plan.turns.push_front(start..=end);
                    continue;
                }
            };
            plan.turns.push_front(known.game.record.version + 1..=end);
            plan.starts.push_front(known);
        }
        Ok(plan)
    }

    /// The latest checkpoint among these versions that the stored log still leads to.
    async fn checkpoint<M: Mode>(
        &self,
        record: &GameRecord,
        versions: RangeInclusive<i64>,
    ) -> Result<Option<PastVersion<M>>> {
        for checkpoint in self.games.cache.checkpoints_within::<M>(record.id, versions) {
            let reached = checkpoint.version.game.record.version;
            let mut log = LogReader::new(self, record, [reached..=reached].into());
            let mut stored = log.next_chunk::<M>().await?.into_iter().flatten();
            if stored.any(|turn| turn.fingerprint() == checkpoint.fingerprint) {
                return Ok(Some(checkpoint.version.clone()));
            }
        }
        Ok(None)
    }
}

async fn version_0<M: Mode>(permit: &ReplayPermit, record: GameRecord) -> Result<PastVersion<M>> {
    let game = permit.run_blocking(move || LoadedGame::at_version_0(&record)).await??;
    Ok(PastVersion { game, events: Events::default() })
}

impl<M: Mode> SlicedReplay<M> {
    fn play_a_slice(mut self) -> Result<(Self, Option<Checkpoint<M>>)> {
        let started = Instant::now();
        while let Some(turn) = self.turns.pop_front() {
            let events = self.replay.play(&turn)?.record.events;
            let game = self.replay.game_at(turn.version)?;
            if self.versions_wanted.contains(&turn.version) {
                self.wanted.push(PastVersion { game: game.clone(), events: events.clone() });
            }
            let took = started.elapsed();
            if self.turns.is_empty() || took >= LONGEST_SLICE {
                let is_last = turn.version == *self.versions_wanted.end();
                let checkpoint = (!is_last || took >= WORTH_A_CHECKPOINT).then(|| Checkpoint {
                    version: PastVersion { game: game.clone(), events },
                    fingerprint: turn.fingerprint(),
                });
                return Ok((self, checkpoint));
            }
        }
        Ok((self, None))
    }
}
