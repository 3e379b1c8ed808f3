//! Clearing away games that no one keeps, and pruning old ones.

use std::time::Instant;

use crate::service::Result;
use crate::service::games::Games;
use crate::service::pacing::{in_steps, persistently, rest_since, wait_for};
use crate::store::records::GameKey;
use crate::time::Time;

impl Games {
    /// Clears games as they are discarded, by any process, for as long as it is awaited.
    pub(in crate::service) async fn keep_clearing(&self) {
        loop {
            if let Err(error) = self.clear_discarded().await {
                tracing::warn!(cause = error.cause(), "clearing discarded games must wait");
            }
            wait_for(&self.discards).await;
        }
    }

    pub(in crate::service) async fn clear_discarded(&self) -> Result<()> {
        in_steps(|| async { Ok(self.store.clear_some(self.clock.now()).await?) }).await
    }

    /// Returns how many games finished before `moment`. Unless it is a dry run, they are gone.
    pub(in crate::service) async fn prune(&self, moment: Time, is_dry_run: bool) -> Result<u64> {
        let (mut after, mut count) = (GameKey::default(), 0);
        loop {
            let games = self.store.finished_before(moment, after).await?;
            let Some(&last) = games.last() else { return Ok(count) };
            (after, count) = (last, count + games.len() as u64);
            if !is_dry_run {
                let started = Instant::now();
                persistently(|| async { Ok(self.store.discard_finished(games.clone()).await?) })
                    .await?;
                rest_since(started).await;
                self.clear_discarded().await?;
            }
        }
    }
}
