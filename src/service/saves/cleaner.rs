//! Deleting the rows of discarded games in the background, and pruning old games.

use std::time::Instant;

use jiff::Span;
use tokio::sync::Notify;

use crate::service::pacing::{in_steps, pause_after, wait_for, with_retries};
use crate::service::{Error, Result};
use crate::store::games::{GameStore, PruneRule};
use crate::store::records::GameKey;
use crate::time::{Clock, Time};

#[derive(Clone, Copy)]
pub(crate) struct PruneRequest {
    pub older_than: Span,
    /// Whether to drop labelled games too. If not, a label by any player keeps a game.
    pub with_labelled: bool,
    /// Whether to count the games and drop none.
    pub is_dry_run: bool,
}

/// The outcome of a prune.
pub(crate) struct Pruned {
    pub before: Time,
    pub dropped: usize,
    /// How many were kept for their labels.
    pub kept: usize,
}

pub(crate) struct Cleaner {
    store: GameStore,
    clock: Clock,
    has_work: Notify,
}

impl Cleaner {
    pub(super) fn new(store: GameStore, clock: Clock) -> Self {
        Self { store, clock, has_work: Notify::new() }
    }

    /// Wakes the cleaner, since a game has just been discarded.
    pub(in crate::service) fn wake(&self) {
        self.has_work.notify_one();
    }

    /// Deletes the rows of games that any process discards. It runs until it is dropped.
    pub(in crate::service) async fn run(&self) {
        loop {
            if let Err(error) = self.clear_discarded().await {
                tracing::warn!(cause = error.cause(), "clearing discarded games must wait");
            }
            wait_for(&self.has_work).await;
        }
    }

    pub(in crate::service) async fn clear_discarded(&self) -> Result<()> {
        in_steps(|| async { Ok(self.store.clear_some(self.clock.now()).await?) }).await
    }

    pub(in crate::service) async fn prune(&self, request: PruneRequest) -> Result<Pruned> {
        let before = self.clock.now().minus(request.older_than);
        let before =
            before.ok_or_else(|| Error::invalid("older_than", "That age is too great."))?;
        let rule = PruneRule { before, with_labelled: request.with_labelled };
        let (mut after, mut pruned) = (GameKey::default(), Pruned { before, dropped: 0, kept: 0 });
        loop {
            let old = self.store.finished_before(before, after).await?;
            let Some(last) = old.last() else { return Ok(pruned) };
            after = last.key;
            let due = old.iter().filter(|game| rule.drops(game));
            let due: Vec<GameKey> = due.map(|game| game.key).collect();
            pruned.kept += old.len() - due.len();
            if request.is_dry_run {
                pruned.dropped += due.len();
            } else if !due.is_empty() {
                let started = Instant::now();
                let discard = || async { Ok(self.store.discard_old(due.clone(), rule).await?) };
                pruned.dropped += with_retries(discard).await?;
                pause_after(started).await;
                self.clear_discarded().await?;
            }
        }
    }
}
