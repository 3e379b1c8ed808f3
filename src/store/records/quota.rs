//! The limits that a player must be within to get one more game.

use sqlx_macros::FromRow;

use super::PlayerKey;
use crate::time::Time;

#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub player: PlayerKey,
    pub most_unfinished: i64,
    /// A new game is refused once their games take this much.
    pub most_bytes: Option<i64>,
    /// The queue that they are entering, in which they must have no place yet.
    pub queue: Option<Queue>,
}

/// A queue, and the time at which to look at it.
#[derive(Clone, Copy)]
pub(crate) struct Queue {
    pub mode: &'static str,
    pub turn_seconds: u32,
    /// Whether the player who enters it would play a program.
    pub accepts_programs: bool,
    pub now: Time,
}

/// What a player has used of their quota.
#[derive(Clone, Copy, FromRow)]
pub(crate) struct Usage {
    pub unfinished: i64,
    pub bytes: i64,
}

/// The limit that one more game would exceed.
#[derive(Clone, Copy)]
pub(crate) enum Excess {
    Games { limit: i64 },
    Bytes { used: i64, limit: i64 },
}

impl Quota {
    /// For one more unfinished game.
    pub fn excess(self, usage: Usage) -> Option<Excess> {
        let limit = self.most_unfinished;
        (usage.unfinished >= limit)
            .then_some(Excess::Games { limit })
            .or(self.excess_of_bytes(usage))
    }

    /// For one more game that is finished already.
    pub fn excess_of_bytes(self, Usage { bytes: used, .. }: Usage) -> Option<Excess> {
        self.most_bytes.filter(|&limit| used >= limit).map(|limit| Excess::Bytes { used, limit })
    }
}
