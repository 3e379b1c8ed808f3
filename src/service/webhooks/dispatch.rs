//! Sending the stored deliveries in the background. Any server may send any of them.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use reqwest::StatusCode;
use tokio::time::sleep;

use super::message::Message;
use super::sender::{Failure, SECONDS_TO_ANSWER};
use super::{Sender, WebhookPolicy, Webhooks};
use crate::service::pacing::{in_steps, with_timeout};
use crate::service::{Error, Result};
use crate::store::records::{Alert, News, PlayerKey};
use crate::store::webhooks::{Delivery, FailedTry, Finished, Lease};
use crate::time::SECONDS_A_DAY;

const POLL_FOR_DELIVERIES: Duration = Duration::from_millis(500);
const POLL_FOR_DEADLINES: Duration = Duration::from_secs(5);
const WEBHOOKS_AT_ONCE: u16 = 64;
/// After this long a webhook goes to the back of the queue, so that slow ones cannot hold every slot.
const TIME_SLICE: Duration = Duration::from_secs(1);
/// If its server is killed, a delivery waits this long for another.
const LEASE_SECONDS: u32 = 3 * SECONDS_TO_ANSWER;
const HOUR: u32 = 60 * 60;
/// The wait after each failure in a row, about a day in all. One more switches the webhook off.
const BACK_OFF_SECONDS: [u32; 9] = [5, 30, 120, 600, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, 8 * HOUR];
/// A server that was stopped, or had webhooks off, does not then send old news.
const OLDEST_SECONDS: u32 = 7 * SECONDS_A_DAY;

impl Webhooks {
    /// It runs until it is dropped.
    pub(in crate::service) async fn run(&self, sender: &Sender) {
        if sender.policy != WebhookPolicy::Off {
            tokio::join!(self.deliver_periodically(sender), self.warn_periodically());
        }
    }

    async fn deliver_periodically(&self, sender: &Sender) {
        let polls = stream::repeat(()).then(async |()| {
            sleep(POLL_FOR_DELIVERIES).await;
            let due = async {
                Ok(self.store.due(self.clock.now(), 4 * u32::from(WEBHOOKS_AT_ONCE)).await?)
            };
            stream::iter(
                with_timeout(due).await.map_err(|error| must_wait(&error)).unwrap_or_default(),
            )
        });
        let deliver = async |player| {
            self.deliver_some(sender, player).await.unwrap_or_else(|error| must_wait(&error));
        };
        polls.flatten().for_each_concurrent(usize::from(WEBHOOKS_AT_ONCE), deliver).await;
    }

    async fn warn_periodically(&self) {
        loop {
            sleep(POLL_FOR_DEADLINES).await;
            let warn = || async { Ok(self.store.warn_of_deadlines(self.clock.now()).await?) };
            in_steps(warn).await.unwrap_or_else(|error| must_wait(&error));
        }
    }

    async fn deliver_some(&self, sender: &Sender, player: PlayerKey) -> Result<()> {
        let started = Instant::now();
        while with_timeout(self.deliver_oldest(sender, player)).await?
            && started.elapsed() < TIME_SLICE
        {}
        Ok(())
    }

    /// Returns whether there is another to go on with.
    async fn deliver_oldest(&self, sender: &Sender, player: PlayerKey) -> Result<bool> {
        let now = self.clock.now();
        let (until, oldest) = (now.plus_seconds(LEASE_SECONDS), now.minus_seconds(OLDEST_SECONDS));
        let lease = Lease { player, now, until, oldest };
        let Some(Delivery { id, alert, webhook }) = self.store.lease(lease).await? else {
            return Ok(false);
        };
        let alert =
            alert.inspect_err(|cause| tracing::error!(%cause, "a damaged alert is dropped"));
        let sent = match alert {
            Ok(alert) if !self.is_unwelcome(&alert).await? => {
                Some(sender.send(&webhook, &id, self.body_of(alert).await?, now).await)
            }
            _ => None,
        };
        let now = self.clock.now();
        let Some(Err(failure)) = sent else {
            self.store
                .finish(Finished { lease, delivery: id, was_sent: sent.is_some(), now })
                .await?;
            return Ok(webhook.pending > 1);
        };
        let retry_at = back_off(webhook.failures, &failure).map(|wait| now.plus_seconds(wait));
        self.store.note_failure(FailedTry { lease, error: failure.to_string(), retry_at }).await?;
        Ok(false)
    }

    /// Blocking a player also silences those of their invitations that are not sent yet.
    async fn is_unwelcome(&self, alert: &Alert) -> Result<bool> {
        match (&alert.news, alert.from) {
            (News::Invited { .. }, Some(host)) => {
                Ok(self.invitations.has_blocked(alert.to, host).await?)
            }
            _ => Ok(false),
        }
    }

    async fn body_of(&self, alert: Alert) -> Result<String> {
        let to = self.games.player_in_log(alert.to).await?.ok_or(Error::NoSuchPlayer)?;
        let from = match alert.from {
            Some(from) => self.games.player_in_log(from).await?,
            None => None,
        };
        let title = self
            .modes
            .infos()
            .find(|mode| mode.name == alert.mode)
            .map_or("Tablero", |mode| mode.title);
        serde_json::to_string(&Message::of(alert, title, to, from)).map_err(Error::internal)
    }
}

/// The seconds until the next try. `None` gives the webhook up.
fn back_off(earlier_failures: i64, failure: &Failure) -> Option<u32> {
    let wait = *BACK_OFF_SECONDS.get(usize::try_from(earlier_failures).ok()?)?;
    match *failure {
        Failure::Refused { status: StatusCode::GONE, .. } => None,
        Failure::Refused { retry_after: Some(asked), .. } => Some(wait.max(asked.min(HOUR))),
        _ => Some(wait),
    }
}

fn must_wait(error: &Error) {
    tracing::warn!(cause = error.cause(), "webhooks must wait");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_grows_and_heeds_retry_after_within_reason() {
        let busy = |seconds| Failure::Refused {
            status: StatusCode::TOO_MANY_REQUESTS,
            retry_after: Some(seconds),
        };
        assert_eq!(
            [0, 1, 8, 9].map(|n| back_off(n, &Failure::TimedOut)),
            [Some(5), Some(30), Some(8 * HOUR), None]
        );
        assert_eq!(
            [1, 20, u32::MAX].map(|asked| back_off(0, &busy(asked))),
            [5, 20, HOUR].map(Some)
        );
    }
}
