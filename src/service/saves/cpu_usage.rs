//! How far one client's replays have exceeded their share of the processor.

use std::time::Duration;

use tokio::time::Instant;

/// A client's share is one of this many in a core.
const SHARES_PER_CORE: u32 = 10;
/// How much work a client may do in a burst before being throttled.
const BURST: Duration = Duration::from_millis(250);
/// For reading the log and writing the answer, which are not timed.
const COST_OF_A_REQUEST: Duration = Duration::from_millis(1);
/// The longest pause between two requests of a throttled client.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// A client who stops is no longer throttled after this long at most.
const LONGEST_DEBT: Duration = Duration::from_secs(10);

/// A token bucket, stored as the times at which it has refilled.
pub(super) struct CpuUsage {
    /// When the bucket will have refilled for all the work so far.
    paid_at: Instant,
    /// When a throttled client may go on.
    resumes_at: Instant,
    /// What the latest request has cost so far.
    request_cost: Duration,
}

impl CpuUsage {
    /// `None` while the client is within their share.
    pub fn throttled_until(&self, now: Instant) -> Option<Instant> {
        (self.paid_at > now + SHARES_PER_CORE * BURST).then_some(self.resumes_at)
    }

    /// When a throttled client may make the next request.
    pub fn next_request_at(&self, now: Instant) -> Option<Instant> {
        let pause = (SHARES_PER_CORE * self.request_cost).min(LONGEST_PAUSE);
        self.throttled_until(now).map(|moment| moment + pause)
    }

    pub fn begin_request(&mut self, now: Instant) {
        (self.request_cost, self.resumes_at) = (Duration::ZERO, self.resumes_at.max(now));
        self.add(COST_OF_A_REQUEST, now);
    }

    pub fn charge(&mut self, started: Instant, ended: Instant) {
        self.add(ended - started, started);
        self.resumes_at = ended + (ended - started);
    }

    fn add(&mut self, cost: Duration, from: Instant) {
        self.request_cost += cost;
        let paid_at = self.paid_at.max(from) + SHARES_PER_CORE * cost;
        self.paid_at = paid_at.min(from + cost + LONGEST_DEBT);
    }
}

impl Default for CpuUsage {
    fn default() -> Self {
        Self { paid_at: Instant::now(), resumes_at: Instant::now(), request_cost: Duration::ZERO }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_is_throttled_by_the_time_that_their_work_took_and_only_for_a_while() {
        let (mut usage, start) = (CpuUsage::default(), Instant::now());
        let at = |millis| start + Duration::from_millis(millis);
        for small in 0..1000 {
            usage.charge(at(10 * small), at(10 * small + 1));
            assert_eq!(usage.throttled_until(at(10 * small + 1)), None);
        }
        usage.charge(at(10_000), at(10_400));
        assert_eq!(usage.throttled_until(at(10_400)), Some(at(10_800)));
        usage.charge(at(11_000), at(70_000));
        assert!(usage.throttled_until(at(75_000)).is_some());
        assert_eq!(usage.throttled_until(at(80_000)), None);
    }

    #[test]
    fn a_throttled_request_waits_ten_times_the_last_ones_cost_up_to_a_second() {
        let (mut usage, start) = (CpuUsage::default(), Instant::now());
        let at = |millis| start + Duration::from_millis(millis);
        (0..200).for_each(|_| usage.begin_request(at(0)));
        assert_eq!(usage.next_request_at(at(0)), None);
        (0..200).for_each(|_| usage.begin_request(at(0)));
        assert_eq!(usage.next_request_at(at(0)), Some(at(10)));
        usage.charge(at(0), at(5));
        assert_eq!(usage.next_request_at(at(5)), Some(at(70)));
        usage.charge(at(10), at(510));
        assert_eq!(usage.next_request_at(at(510)), Some(at(2010)));
    }
}
