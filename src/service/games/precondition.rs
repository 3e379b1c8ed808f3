//! A condition that a game has not changed since the client read it.

use super::GameSummary;
use crate::service::{Error, Result};
use crate::store::records::LastSeen;

#[derive(Debug, Clone)]
pub(crate) enum Precondition {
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
