//! A client's demand that a game be just as it last read it.

use super::GameSummary;
use crate::service::{Error, Result};
use crate::store::records::{LastSeen, Stamp};

#[derive(Debug, Clone, Default)]
pub(crate) enum Precondition {
    #[default]
    None,
    /// What the client read still held a moment ago.
    Unchanged(LastSeen),
    /// What the client read is already out of date. Only a retry can still be answered.
    Failed,
}

impl Precondition {
    pub fn that_it_stays(game: &GameSummary) -> Self {
        Self::Unchanged(LastSeen { revision: game.stamp.revision, label: game.label.clone() })
    }

    pub(super) fn check(&self, stamp: Stamp) -> Result<()> {
        match self {
            Self::None => Ok(()),
            Self::Unchanged(seen) if seen.revision == stamp.revision => Ok(()),
            Self::Unchanged(_) | Self::Failed => Err(Error::Changed),
        }
    }

    pub(super) fn last_seen(self) -> Option<LastSeen> {
        match self {
            Self::Unchanged(seen) => Some(seen),
            Self::None | Self::Failed => None,
        }
    }
}
