//! Erasing an account. One short commit hides it. Its rows are deleted afterwards by any server, so
//! a crash at any point only delays that.

use super::Accounts;
use crate::service::pacing::{in_steps, wait_for, with_timeout};
use crate::service::{Caller, Error, Result};
use crate::store::games::Awaiting;
use crate::store::records::PlayerKey;

impl Accounts {
    /// Erases the caller's account and quits their games with others.
    pub async fn erase(&self, caller: &Caller, current_password: Option<&str>) -> Result<()> {
        let holder = self.store.holder_of(&caller.token).await?.ok_or(Error::UnknownToken)?;
        self.require_password(holder.account.password_hash, current_password).await?;
        let player = caller.player.key;
        if !self.store.erase(caller.token).await? {
            return Err(Error::UnknownToken);
        }
        // The account is gone whatever happens here, and the clean-up retries the games.
        let _ = self.quit_games(player).await;
        self.erasures.notify_one();
        Ok(())
    }

    /// For a process that has no [`Accounts::clear_erased`] running.
    pub(in crate::service) async fn clear_now(&self, erased: PlayerKey) -> Result<()> {
        self.clear(erased).await?;
        self.cleaner.clear_discarded().await
    }

    /// Deletes the rows of erased accounts. It runs until it is dropped.
    pub(in crate::service) async fn clear_erased(&self) {
        loop {
            let warn = |error: Error| {
                tracing::warn!(cause = error.cause(), "clearing an erased account must wait");
            };
            let uncleared = with_timeout(async { Ok(self.store.uncleared().await?) }).await;
            for player in uncleared.map_err(warn).unwrap_or_default() {
                self.clear(player).await.unwrap_or_else(warn);
            }
            wait_for(&self.erasures).await;
        }
    }

    async fn clear(&self, player: PlayerKey) -> Result<()> {
        with_timeout(self.quit_games(player)).await?;
        in_steps(|| async { Ok(self.store.clear_some(player).await?) }).await?;
        self.cleaner.wake();
        Ok(())
    }

    async fn quit_games(&self, player: PlayerKey) -> Result<()> {
        self.modes.decline_for(&self.games, player, Awaiting::All).await?;
        self.modes.quit_for(&self.games, None, self.store.abandoned_seats(player).await?).await
    }
}
