//! What makes a request that changes a game safe to retry, and safe from a stale screen.

use super::GameSummary;
use crate::service::{Error, Result};
use crate::store::records::{GameRecord, LastSeen};

#[derive(Default)]
pub(crate) struct Guards {
    pub idempotency_key: Option<String>,
    pub expected_version: Option<i64>,
    pub precondition: Precondition,
}

impl Guards {
    /// Fails unless the game is as the client expects.
    pub(super) fn check(&self, game: &GameRecord) -> Result<()> {
        self.precondition.check(game.stamp.revision)?;
        match self.expected_version.filter(|&expected| expected != game.version) {
            Some(expected) => Err(Error::StaleVersion { expected, current: game.version }),
            None => Ok(()),
        }
    }
}

/// A condition that a game has not changed since the client read it.
#[derive(Debug, Clone, Default)]
pub(crate) enum Precondition {
    #[default]
    None,
    /// What the client read was still current a moment ago.
    Unchanged(LastSeen),
    /// What the client read is already out of date. Only a retry can still be answered.
    Failed,
}

impl Precondition {
    pub fn unchanged_since(game: &GameSummary) -> Self {
        Self::Unchanged(LastSeen { revision: game.revision, label: game.label.clone() })
    }

    pub(in crate::service) fn check(&self, revision: i64) -> Result<()> {
        match self {
            Self::None => Ok(()),
            Self::Unchanged(seen) if seen.revision == revision => Ok(()),
            Self::Unchanged(_) | Self::Failed => Err(Error::Changed),
        }
    }

    pub(in crate::service) fn last_seen(self) -> Option<LastSeen> {
        match self {
            Self::Unchanged(seen) => Some(seen),
            Self::None | Self::Failed => None,
        }
    }
}
