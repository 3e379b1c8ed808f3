//! The memory that caches may take, and who gets how much of it.

/// All else that the server holds follows its open connections, not its players or games.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CacheBudget {
    pub mib: u32,
}

impl CacheBudget {
    /// Has room for more than 20,000 games in play and their players.
    pub const USUAL: Self = Self { mib: 160 };

    pub(super) fn bytes_for_tokens(self) -> u64 {
        self.bytes() / 16
    }

    pub(super) fn bytes_for_games(self) -> u64 {
        self.bytes() - self.bytes_for_tokens()
    }

    fn bytes(self) -> u64 {
        u64::from(self.mib) << 20
    }
}
