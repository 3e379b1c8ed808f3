//! The memory, storage and connections that a server may use, and who gets how much of it.

#[derive(Debug, Clone, Copy)]
pub(crate) struct Budget {
    /// All other memory grows with the open connections, not with the players or games.
    pub cache_mib: u32,
    /// The storage for each player's games. 0 is no limit.
    pub storage_mib: u32,
    /// How many streams may be open at once. Half of them may be watchers'.
    pub streams: usize,
}

impl Budget {
    /// The caches have room for more than 20,000 games in play, their answers and their players.
    pub const USUAL: Self = Self { cache_mib: 240, storage_mib: 256, streams: usize::MAX };

    pub(super) fn bytes_for_tokens(self) -> u64 {
        self.bytes_for_caches() / 16
    }

    pub(super) fn bytes_for_boards(self) -> u64 {
        self.bytes_for_caches() / 64
    }

    pub(super) fn bytes_for_lists(self) -> u64 {
        self.bytes_for_caches() / 16
    }

    pub(super) fn bytes_for_games(self) -> u64 {
        self.bytes_for_caches()
            - self.bytes_for_tokens()
            - self.bytes_for_boards()
            - self.bytes_for_lists()
    }

    pub(super) fn stored_bytes_a_player(self) -> Option<i64> {
        (self.storage_mib > 0).then(|| i64::from(self.storage_mib) << 20)
    }

    fn bytes_for_caches(self) -> u64 {
        u64::from(self.cache_mib) << 20
    }
}
