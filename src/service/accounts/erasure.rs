//! Erasing an account. One short commit makes it gone, and what it leaves is cleared afterwards,
//! by whichever server finds it, so a kill at any point only delays the rest.

use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout};

use super::Accounts;
use crate::engine::Seat;
use crate::service::{Caller, Error, Player, Result};
use crate::store::records::PlayerKey;

/// How often to look for what a killed process left unfinished.
const BETWEEN_LOOKS: Duration = Duration::from_secs(30);
/// After each step, the writer is left to others for this many times as long.
const REST: u32 = 3;
/// A database that has gone silent gives no error of its own.
const LONGEST_STEP: Duration = Duration::from_mins(1);

impl Accounts {
    /// Erases the caller's account and quits their games with others.
    pub async fn erase(&self, caller: &Caller) -> Result<()> {
        let player = caller.player.key;
        if !self.store.erase(player, Some(caller.token)).await? {
            return Err(Error::UnknownToken);
        }
        // The account is gone whatever happens here, and clearing tries the games again.
        let _ = self.quit_games(player).await;
        self.erasures.notify_one();
        Ok(())
    }

    /// For a process that has no [`Accounts::clear_erased`] running.
    pub(in crate::service) async fn erase_and_clear(&self, player: &Player) -> Result<()> {
        self.store.erase(player.key, None).await?;
        self.clear(player.key).await
    }

    /// Clears what erased accounts have left, for as long as it is awaited.
    pub(in crate::service) async fn clear_erased(&self) {
        loop {
            let warn = |error: Error| {
                tracing::warn!(cause = error.cause(), "clearing an erased account must wait");
            };
            let uncleared = patiently(async { Ok(self.store.uncleared().await?) }).await;
            for player in uncleared.map_err(warn).unwrap_or_default() {
                self.clear(player).await.unwrap_or_else(warn);
            }
            let _ = timeout(BETWEEN_LOOKS, self.erasures.notified()).await;
        }
    }

    async fn clear(&self, player: PlayerKey) -> Result<()> {
        patiently(self.quit_games(player)).await?;
        loop {
            let started = Instant::now();
            if !self.store.clear_some(player).await? {
                return Ok(());
            }
            sleep(REST * started.elapsed()).await;
        }
    }

    /// A game that cannot be played is logged and passed over, so it never keeps an account alive.
    async fn quit_games(&self, player: PlayerKey) -> Result<()> {
        for abandoned in self.games.abandoned_seats(player).await? {
            let quit = self.modes.quit_erased(&self.games, abandoned.game, Seat(abandoned.seat));
            if let Some(fault) = quit.await? {
                tracing::error!(cause = fault, "an erased player could not quit a game");
            }
        }
        Ok(())
    }
}

async fn patiently<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(LONGEST_STEP, work).await.map_err(Error::internal)?
}
