//! Limits the requests that replay a log, so that they cannot starve play or each other.
//!
//! Each player runs one such request at a time, and is charged for the time that it takes. A player
//! who has lately used more than their share is throttled: their work runs on at most half the
//! cores, apart from everyone else's, and for at most half the time. While games are being played,
//! their requests are also spaced out to that share.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedMutexGuard, Semaphore};
use tokio::time::{Instant, sleep_until, timeout};
use uuid::Uuid;

use super::cpu_usage::CpuUsage;
use crate::keyed_locks::KeyedLocks;
use crate::service::games::TurnActivity;
use crate::service::{Error, Result, Viewer};

/// The most requests of one client that may wait or run. A page can have this many open over HTTP/2.
const LONGEST_QUEUE: usize = 128;
/// Shorter than the timeout of a request.
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// Whom a replay is charged to. Watchers are counted apart, so that they cannot lock the player out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Requester {
    Player(Uuid),
    WatchersOf(Uuid),
}

pub(super) struct ReplayLimiter {
    clients: KeyedLocks<Requester, Mutex<CpuUsage>>,
    cores: Cores,
    turns: TurnActivity,
}

#[derive(Clone)]
struct Cores {
    within_share: Arc<Semaphore>,
    throttled: Arc<Semaphore>,
}

/// One client's permit to replay. Dropping it lets their next request run.
pub(crate) struct ReplayPermit {
    usage: Arc<OwnedMutexGuard<Mutex<CpuUsage>>>,
    cores: Cores,
}

impl ReplayLimiter {
    pub fn new(turns: TurnActivity) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let [within_share, throttled] =
            [cores.max(2), cores.div_ceil(2)].map(Semaphore::new).map(Arc::new);
        let cores = Cores { within_share, throttled };
        Self { clients: KeyedLocks::new(), cores, turns }
    }

    pub async fn permit(&self, viewer: &Viewer) -> Result<ReplayPermit> {
        let requester = match viewer.shared_game() {
            Some(_) => Requester::WatchersOf(viewer.player.id),
            None => Requester::Player(viewer.player.id),
        };
        self.permit_for(requester).await
    }

    /// For a request with no token. All those about one tournament share a limit.
    pub async fn permit_for_watchers_of(&self, tournament: Uuid) -> Result<ReplayPermit> {
        self.permit_for(Requester::WatchersOf(tournament)).await
    }

    async fn permit_for(&self, client: Requester) -> Result<ReplayPermit> {
        if self.clients.contenders(&client) >= LONGEST_QUEUE {
            return Err(Error::TooManyReplays);
        }
        let usage =
            timeout(LONGEST_WAIT, self.admit(client)).await.map_err(|_| Error::TooManyReplays)?;
        Ok(ReplayPermit { usage: Arc::new(usage), cores: self.cores.clone() })
    }

    async fn admit(&self, client: Requester) -> OwnedMutexGuard<Mutex<CpuUsage>> {
        let usage = self.clients.lock(client).await;
        let is_busy = self.turns.is_busy();
        let next_request = lock(&usage).next_request_at(Instant::now());
        if let Some(moment) = next_request.filter(|_| is_busy) {
            sleep_until(moment).await;
        }
        lock(&usage).begin_request(Instant::now());
        usage
    }
}

impl ReplayPermit {
    /// Runs `work` on a blocking thread. All of its time is charged, even if its request is cancelled.
    pub async fn run_blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let resumes_at = lock(&self.usage).throttled_until(Instant::now());
        let cores = match resumes_at {
            Some(moment) => {
                sleep_until(moment).await;
                &self.cores.throttled
            }
            None => &self.cores.within_share,
        };
        let core = Arc::clone(cores).acquire_owned().await.map_err(Error::internal)?;
        let usage = Arc::clone(&self.usage);
        let task = tokio::task::spawn_blocking(move || {
            let (_core, started) = (core, Instant::now());
            let output = work();
            lock(&usage).charge(started, Instant::now());
            output
        });
        task.await.map_err(Error::internal)
    }
}

fn lock<T>(value: &Mutex<T>) -> MutexGuard<'_, T> {
    value.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_throttled_clients_requests_are_spaced_out_only_while_games_are_played() {
        let (limiter, ana) =
            (ReplayLimiter::new(TurnActivity::new()), Requester::Player(Uuid::nil()));
        let work_for_long = |permit: ReplayPermit| {
            lock(&permit.usage).charge(Instant::now(), Instant::now() + Duration::from_mins(1));
        };
        work_for_long(limiter.permit_for(ana).await.unwrap());
        work_for_long(limiter.permit_for(ana).now_or_never().unwrap().unwrap());
        limiter.turns.note_a_turn();
        assert!(limiter.permit_for(ana).now_or_never().is_none());
        assert!(limiter.permit_for(Requester::Player(Uuid::max())).now_or_never().is_some());
    }

    #[tokio::test]
    async fn a_clients_129th_request_is_refused_at_once() {
        let (limiter, ana) =
            (ReplayLimiter::new(TurnActivity::new()), Requester::Player(Uuid::nil()));
        let _under_way = limiter.permit_for(ana).await.unwrap();
        let mut waiting: Vec<_> = (0..127).map(|_| Box::pin(limiter.permit_for(ana))).collect();
        assert!(waiting.iter_mut().all(|request| request.now_or_never().is_none()));
        assert!(matches!(limiter.permit_for(ana).now_or_never(), Some(Err(Error::TooManyReplays))));
        waiting.pop();
        assert!(limiter.permit_for(ana).now_or_never().is_none());
    }

    #[tokio::test]
    async fn a_client_waits_for_their_own_request_and_not_for_throttled_ones() {
        let limiter = ReplayLimiter::new(TurnActivity::new());
        let (ana, beto) = (Uuid::nil(), Uuid::max());
        let heavy = limiter.permit_for(Requester::Player(ana)).await.unwrap();
        (0..1000).for_each(|_| lock(&heavy.usage).begin_request(Instant::now()));
        let throttled = &limiter.cores.throttled;
        let all_busy =
            throttled.acquire_many(throttled.available_permits().try_into().unwrap()).await;

        assert!(limiter.permit_for(Requester::Player(ana)).now_or_never().is_none());
        let mut waiting = Box::pin(heavy.run_blocking(|| ()));
        for other in [Requester::WatchersOf(ana), Requester::Player(beto)] {
            let permit = limiter.permit_for(other).await.unwrap();
            tokio::select! {
                biased;
                _ = &mut waiting => panic!("it ran with no core"),
                ran = permit.run_blocking(|| 7) => assert_eq!(ran.unwrap(), 7),
            }
        }
        drop(all_busy);
        waiting.await.unwrap();
    }
}
