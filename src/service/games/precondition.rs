//! A client's demand that a game be just as it last read it.

use crate::service::{Error, Result};
use crate::store::records::Stamp;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) enum Precondition {
    #[default]
    None,
    /// What the client read is the game with this stamp.
    Unchanged(Stamp),
    /// What the client read is already out of date. Only a retry can still be answered.
    Failed,
}

impl Precondition {
    pub(super) fn check(self, stamp: Stamp) -> Result<()> {
        match self {
            Self::None => Ok(()),
            Self::Unchanged(read) if read == stamp => Ok(()),
            Self::Unchanged(_) | Self::Failed => Err(Error::Changed),
        }
    }
}
