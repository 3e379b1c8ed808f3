//! Limits on rates and on memory. Each rate's allowance refills steadily, and may be spent all at once.

use std::convert::Infallible;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use quick_cache::sync::Cache;
use tokio::sync::OwnedMutexGuard;
use tokio::time::timeout;
use uuid::Uuid;

use super::address::TrustedProxies;
use super::byte_budget::{ByteBudget, Reservation};
use super::client::Client;
use super::problem::Problem;
use crate::keyed_locks::KeyedLocks;
use crate::service::Error;

const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(2000).unwrap();
const ENTRIES_A_MINUTE: NonZeroU32 = NonZeroU32::new(120).unwrap();
const FAILED_LOG_INS_A_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();
const VERSIONS_COPIED_A_MINUTE: NonZeroU32 = NonZeroU32::new(240_000).unwrap();
/// The memory for one client's unread answers, and as much again for their uploads.
const BYTES_A_CLIENT: usize = 16 << 20;
const BYTES_IN_ALL: usize = 128 << 20;
/// Leaves the import itself time to finish before the request times out.
const LONGEST_WAIT_TO_UPLOAD: Duration = Duration::from_secs(8);
/// Bounds the limiter's memory. The busiest clients are the last to be evicted.
const REMEMBERED_CLIENTS: usize = 20_000;

pub(super) struct Limits {
    proxies: TrustedProxies,
    pub requests: Limit<Client>,
    /// Sign-ups, log-ins and changes of account, all of which may hash a password.
    pub entries: Limit<IpAddr>,
    /// By address and folded name. Each try counts, and a success resets the count.
    pub failed_log_ins: Limit<(IpAddr, String)>,
    /// Tries at `current_password` by player, so that neither a new name nor a new address gives more.
    pub wrong_passwords: Limit<Uuid>,
    /// Forks and imports, each at its cost.
    pub copies: Limit<Uuid>,
    pub unsent_answers: ByteBudget,
    uploads: ByteBudget,
    /// One upload at a time for each player, so that a slow one blocks no one else.
    uploaders: KeyedLocks<Uuid>,
}

pub(super) struct RoomToUpload {
    _lock: OwnedMutexGuard<()>,
    /// It grows as the file arrives, so one that stalls takes only what it has sent.
    pub memory: Reservation,
}

pub(super) struct Limit<K> {
    /// `None` while limits are lifted.
    quota: Option<Quota>,
    /// Completes "The limit is ...".
    rule: String,
    allowances: Cache<K, Arc<DefaultDirectRateLimiter>>,
}

impl Limits {
    pub fn new(are_on: bool, proxies: TrustedProxies) -> Self {
        let a_minute = |count| are_on.then(|| Quota::per_minute(count));
        Self {
            proxies,
            requests: Limit::new(
                are_on.then(|| Quota::per_second(REQUESTS_A_SECOND)),
                "requests a second",
            ),
            entries: Limit::new(
                a_minute(ENTRIES_A_MINUTE),
                "sign-ups and log-ins a minute from one address",
            ),
            failed_log_ins: Limit::new(
                a_minute(FAILED_LOG_INS_A_MINUTE),
                "failed log-ins a minute for one name",
            ),
            wrong_passwords: Limit::new(
                a_minute(FAILED_LOG_INS_A_MINUTE),
                "failed log-ins a minute for one name",
            ),
            copies: Limit::new(
                a_minute(VERSIONS_COPIED_A_MINUTE),
                "versions forked or imported a minute",
            ),
            unsent_answers: ByteBudget::new(BYTES_A_CLIENT, BYTES_IN_ALL),
            uploads: ByteBudget::new(BYTES_A_CLIENT, BYTES_IN_ALL),
            uploaders: KeyedLocks::new(),
        }
    }

    /// Waits for the player's upload lock. They may send a file for as long as the result is held.
    pub async fn room_to_upload(&self, player: Uuid) -> Result<RoomToUpload, Problem> {
        let lock = timeout(LONGEST_WAIT_TO_UPLOAD, self.uploaders.lock(player)).await;
        Ok(RoomToUpload {
            _lock: lock.map_err(|_| Error::TooManyReplays)?,
            memory: self.uploads.reservation(Client::Player(player)),
        })
    }

    pub fn address_of(&self, request: &HttpRequest) -> IpAddr {
        self.proxies.client_of(request)
    }
}

impl<K: Clone + Eq + Hash> Limit<K> {
    fn new(quota: Option<Quota>, unit: &str) -> Self {
        let rule = quota.map(|quota| format!("{} {unit}", quota.burst_size())).unwrap_or_default();
        Self { quota, rule, allowances: Cache::new(REMEMBERED_CLIENTS) }
    }

    pub fn spend(&self, client: &K) -> Result<(), Problem> {
        self.spend_many(client, NonZeroU32::MIN)
    }

    /// A cost beyond the whole allowance takes all of it.
    pub fn spend_many(&self, client: &K, cost: NonZeroU32) -> Result<(), Problem> {
        let Some(quota) = self.quota else { return Ok(()) };
        let fresh = || Ok::<_, Infallible>(Arc::new(RateLimiter::direct(quota)));
        let Ok(allowance) = self.allowances.get_or_insert_with(client, fresh);
        allowance.check_n(cost.min(quota.burst_size())).map_err(Problem::internal)?.map_err(
            |refusal| {
                let seconds = refusal.wait_time_from(allowance.clock().now()).as_secs() + 1;
                Problem::rate_limited(
                    format!("The limit is {}. Try again in {seconds} s.", self.rule),
                    seconds,
                )
            },
        )
    }

    pub fn forgive(&self, client: &K) {
        self.allowances.remove(client);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    #[tokio::test]
    async fn an_upload_behind_its_players_own_is_told_to_retry_in_the_end() {
        let limits = Limits::new(false, TrustedProxies::ThePeer);
        let _stalled = limits.room_to_upload(Uuid::nil()).await.ok().unwrap();
        assert!(limits.room_to_upload(Uuid::max()).await.is_ok());
        let refusal = limits.room_to_upload(Uuid::nil()).await.err().unwrap();
        assert_eq!(actix_web::ResponseError::status_code(&refusal), 429);
    }

    #[test]
    fn a_whole_allowance_of_requests_can_be_spent_at_once_and_is_each_spenders_own() {
        let limits = Limits::new(true, TrustedProxies::ThePeer);
        let [ana, beto] = [Uuid::nil(), Uuid::max()].map(Client::Player);
        let started = Instant::now();
        let granted = (0..1_000_000).take_while(|_| limits.requests.spend(&ana).is_ok()).count();
        let refilled = 2 * (started.elapsed().as_millis() + 1);
        assert!((2000..=2000 + refilled).contains(&(granted as u128)), "{granted}");
        assert!(limits.requests.spend(&beto).is_ok());
    }
}
