//! Reading chosen versions of a log, a chunk at a time.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::Saves;
use crate::engine::Mode;
use crate::service::{Error, Result};
use crate::store::records::{GameRecord, TurnRecord};

const VERSIONS_A_CHUNK: i64 = 200;

pub(super) struct LogReader<'a> {
    saves: &'a Saves,
    game: &'a GameRecord,
    /// The versions that are still to be read, oldest first.
    unread: VecDeque<RangeInclusive<i64>>,
}

impl<'a> LogReader<'a> {
    pub fn new(
        saves: &'a Saves,
        game: &'a GameRecord,
        mut versions: VecDeque<RangeInclusive<i64>>,
    ) -> Self {
        versions.retain(|range| !range.is_empty());
        Self { saves, game, unread: versions }
    }

    /// The next turns, with none missing. Versions that lie close together share a query.
    pub async fn next_chunk<M: Mode>(&mut self) -> Result<Option<Vec<TurnRecord>>> {
        let versions = self.next_versions();
        let (Some(&first), Some(&last)) = (versions.first(), versions.last()) else {
            return Ok(None);
        };
        let &GameRecord { key, id, .. } = self.game;
        let read = self.saves.store.log_chunk(key, first - 1, last).await;
        let mut turns = read.map_err(|error| Error::reading(id, error))?;
        turns.retain(|turn| versions.binary_search(&turn.version).is_ok());
        let mut logged = turns.iter().map(|turn| turn.version);
        let Some(missing) = versions.into_iter().find(|&version| logged.next() != Some(version))
        else {
            return Ok(Some(turns));
        };
        // A game that has just been deleted is not damaged.
        let _ = self.saves.games.read_game::<M>(id).await?;
        Err(Error::corrupt(id, format!("version {missing} is missing from its log")))
    }

    fn next_versions(&mut self) -> Vec<i64> {
        let mut versions = Vec::new();
        let limit = self.unread.front().map_or(0, |range| range.start() + VERSIONS_A_CHUNK);
        while let Some(range) = self.unread.pop_front_if(|range| *range.start() < limit) {
            let (start, end) = range.into_inner();
            versions.extend(start..=end.min(limit - 1));
            if end >= limit {
                self.unread.push_front(limit..=end);
            }
        }
        versions
    }
}
