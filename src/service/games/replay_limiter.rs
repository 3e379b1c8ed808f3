//! Shares the processor among requests whose cost follows a log's, so that none crowds out play or
//! another player's.
//!
//! Each player has one such request under way at a time, and it is charged for the time that it takes.
//! One who has lately used more than their share is throttled: their work runs on at most half the
//! cores, apart from everyone else's, and for at most half the time.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedMutexGuard, Semaphore};
use tokio::time::{Instant, sleep_until, timeout};
use uuid::Uuid;

use super::locks::Locks;
use crate::service::{Error, Result, Viewer};

/// A player's share is one part in this many of a core.
const PARTS_OF_A_CORE: u32 = 5;
/// How much work they may do at once before the share counts.
const BURST: Duration = Duration::from_millis(250);
/// One who stops is within their share again after this long at most.
const LONGEST_DEBT: Duration = Duration::from_secs(10);
/// Of one client's requests, the one under way included. A page can have this many open over HTTP/2.
const LONGEST_QUEUE: usize = 128;
/// Shorter than any request may take.
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// A player, and whether it is those who watch their games, who cannot shut the player out.
type Client = (Uuid, bool);

pub(super) struct ReplayLimiter {
    clients: Locks<Client, Mutex<Debt>>,
    cores: Cores,
}

#[derive(Clone)]
struct Cores {
    within_share: Arc<Semaphore>,
    throttled: Arc<Semaphore>,
}

/// A token bucket, kept as the moments at which things become possible again.
struct Debt {
    /// When the share will have paid for all the work so far.
    paid_at: Instant,
    /// When a throttled client may go on.
    resumes_at: Instant,
}

/// One client's right to do replay work, until it is dropped.
pub(crate) struct ReplayPermit {
    debt: Arc<OwnedMutexGuard<Mutex<Debt>>>,
    cores: Cores,
}

impl ReplayLimiter {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let [within_share, throttled] =
            [cores.max(2), cores.div_ceil(2)].map(Semaphore::new).map(Arc::new);
        Self { clients: Locks::new(), cores: Cores { within_share, throttled } }
    }

    pub async fn permit(&self, viewer: &Viewer) -> Result<ReplayPermit> {
        self.permit_for((viewer.player.id, viewer.shared_game().is_some())).await
    }

    async fn permit_for(&self, client: Client) -> Result<ReplayPermit> {
        if self.clients.contenders(&client) >= LONGEST_QUEUE {
            return Err(Error::TooManyReplays);
        }
        let debt = timeout(LONGEST_WAIT, self.clients.lock(client))
            .await
            .map_err(|_| Error::TooManyReplays)?;
        Ok(ReplayPermit { debt: Arc::new(debt), cores: self.cores.clone() })
    }
}

impl ReplayPermit {
    /// Runs `work` on a blocking thread. It is charged to its end, even if its request is given up.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let resumes_at = lock(&self.debt).throttled_until(Instant::now());
        let cores = match resumes_at {
            Some(moment) => {
                sleep_until(moment).await;
                &self.cores.throttled
            }
            None => &self.cores.within_share,
        };
        let core = Arc::clone(cores).acquire_owned().await.map_err(Error::internal)?;
        let debt = Arc::clone(&self.debt);
        let task = tokio::task::spawn_blocking(move || {
            let (_core, started) = (core, Instant::now());
            let output = work();
            lock(&debt).charge(started, Instant::now());
            output
        });
        task.await.map_err(Error::internal)
    }
}

impl Debt {
    /// `None` while the client is within their share.
    fn throttled_until(&self, now: Instant) -> Option<Instant> {
        (self.paid_at > now + PARTS_OF_A_CORE * BURST).then_some(self.resumes_at)
    }

    fn charge(&mut self, started: Instant, ended: Instant) {
        let paid_at = self.paid_at.max(started) + PARTS_OF_A_CORE * (ended - started);
        self.paid_at = paid_at.min(ended + LONGEST_DEBT);
        self.resumes_at = ended + (ended - started);
    }
}

impl Default for Debt {
    fn default() -> Self {
        Self { paid_at: Instant::now(), resumes_at: Instant::now() }
    }
}

fn lock(debt: &Mutex<Debt>) -> MutexGuard<'_, Debt> {
    debt.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_client_is_throttled_by_the_time_that_their_work_took_and_only_for_a_while() {
        let (mut debt, start) = (Debt::default(), Instant::now());
        let at = |millis| start + Duration::from_millis(millis);
        for small in 0..1000 {
            debt.charge(at(10 * small), at(10 * small + 1));
            assert_eq!(debt.throttled_until(at(10 * small + 1)), None);
        }
        debt.charge(at(10_000), at(10_400));
        assert_eq!(debt.throttled_until(at(10_400)), Some(at(10_800)));
        debt.charge(at(11_000), at(70_000));
        assert!(debt.throttled_until(at(75_000)).is_some());
        assert_eq!(debt.throttled_until(at(80_000)), None);
    }

    #[tokio::test]
    async fn a_clients_129th_request_is_refused_at_once() {
        let (limiter, ana) = (ReplayLimiter::new(), (Uuid::nil(), false));
        let _under_way = limiter.permit_for(ana).await.unwrap();
        let mut waiting: Vec<_> = (0..127).map(|_| Box::pin(limiter.permit_for(ana))).collect();
        assert!(waiting.iter_mut().all(|request| request.now_or_never().is_none()));
        assert!(matches!(limiter.permit_for(ana).now_or_never(), Some(Err(Error::TooManyReplays))));
        waiting.pop();
        assert!(limiter.permit_for(ana).now_or_never().is_none());
    }

    #[tokio::test]
    async fn a_client_waits_for_their_own_request_and_not_for_throttled_ones() {
        let limiter = ReplayLimiter::new();
        let (ana, beto) = (Uuid::nil(), Uuid::max());
        let heavy = limiter.permit_for((ana, false)).await.unwrap();
        lock(&heavy.debt).paid_at += Duration::from_hours(1);
        let throttled = &limiter.cores.throttled;
        let all_busy =
            throttled.acquire_many(throttled.available_permits().try_into().unwrap()).await;

        assert!(limiter.permit_for((ana, false)).now_or_never().is_none());
        let mut waiting = Box::pin(heavy.run(|| ()));
        for other in [(ana, true), (beto, false)] {
            let permit = limiter.permit_for(other).await.unwrap();
            tokio::select! {
                biased;
                _ = &mut waiting => panic!("it ran with no core"),
                ran = permit.run(|| 7) => assert_eq!(ran.unwrap(), 7),
            }
        }
        drop(all_busy);
        waiting.await.unwrap();
    }
}
