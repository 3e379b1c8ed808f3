//! Undo. It adds a version and removes none, so a game's actions form a tree. The path from the
//! start to where the game stands is its line of play.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Where a game stands on its line of play. Each field is version 0 or that of an action.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Line {
    /// The version that first had the game's state.
    pub position: i64,
    pub undo_to: Option<i64>,
    pub redo_to: Option<i64>,
    /// Where repeated redos lead.
    pub end: i64,
}

impl Line {
    /// The line at a version that no undo has affected.
    pub fn straight(version: i64) -> Self {
        let undo_to = (version > 0).then_some(version - 1);
        Self { position: version, undo_to, redo_to: None, end: version }
    }

    pub fn after_action(self, version: i64) -> Self {
        Self { undo_to: Some(self.position), ..Self::straight(version) }
    }
}

/// An undo, as the log holds it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Undo {
    /// The version that was asked for, which may be another undo.
    pub to: i64,
    pub line: Line,
}

/// The versions of a log that are undos, each with the position that it returned to.
#[derive(Debug, Default)]
pub(crate) struct Undos(BTreeMap<i64, i64>);

/// An undo or version 0, and the actions that directly follow it.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    pub start: i64,
    /// The position that `start` returned to. `None` for version 0.
    pub base: Option<i64>,
}

impl Undos {
    /// Adds the log's next undo. Returns false if it does not lead to an earlier position.
    pub fn push(&mut self, version: i64, undo: &Undo) -> bool {
        let is_valid =
            (0..version).contains(&undo.to) && undo.line.position == self.position_at(undo.to);
        is_valid && self.0.insert(version, undo.line.position).is_none()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Each undo's version with its position, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (i64, i64)> {
        self.0.iter().map(|(&version, &position)| (version, position))
    }

    pub fn segment_of(&self, version: i64) -> Segment {
        match self.0.range(..=version).next_back() {
            Some((&start, &base)) => Segment { start, base: Some(base) },
            None => Segment { start: 0, base: None },
        }
    }

    /// The versions of the actions that lead from the start to `version`, oldest first.
    pub fn actions_leading_to(&self, version: i64) -> Vec<RangeInclusive<i64>> {
        let (mut runs, mut next) = (Vec::new(), Some(version));
        while let Some(end) = next {
            let Segment { start, base } = self.segment_of(end);
            runs.extend((start < end).then_some(start + 1..=end));
            next = base;
        }
        runs.reverse();
        runs
    }

    /// The undo to `to` of a game that is at the version `latest`, and on the line `from`.
    pub fn undo(&self, from: Line, latest: i64, to: i64) -> Undo {
        let position = self.position_at(to);
        let is_on_line =
            self.actions_leading_to(from.end).iter().any(|run| run.contains(&position));
        // On another branch, redo follows the actions that were played next at the time.
        let end = if position == 0 || is_on_line {
            from.end
        } else {
            self.0.range(position..).next().map_or(latest, |(&next_undo, _)| next_undo - 1)
        };
        let later = self.actions_leading_to(end).into_iter().find(|run| *run.end() > position);
        let redo_to = later.map(|run| *run.start().max(&(position + 1)));
        let undo_to = (position > 0).then(|| self.position_at(position - 1));
        Undo { to, line: Line { position, undo_to, redo_to, end } }
    }

    fn position_at(&self, version: i64) -> i64 {
        self.0.get(&version).copied().unwrap_or(version)
    }
}
