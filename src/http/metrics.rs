//! What the server counts, in the OpenMetrics text format.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::service::administration::{Activity, BackupHealth, Census};
use crate::time::Time;

/// Every label is the server's own word, so a client cannot make new series.
#[derive(Debug, Clone, PartialEq, Eq, Hash, prometheus_client::encoding::EncodeLabelSet)]
struct Labels {
    route: String,
    status: u16,
}

pub(super) struct Metrics {
    requests: Family<Labels, Counter>,
    durations: Histogram,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            requests: Family::default(),
            durations: Histogram::new(exponential_buckets(0.000_5, 2.0, 15)),
        }
    }

    /// `route` is the pattern that matched, such as `/v1/vecindad/games/{id}`.
    pub fn count(&self, route: Option<String>, status: u16, duration: Duration) {
        self.requests
            .get_or_create(&Labels { route: route.unwrap_or_else(|| "other".to_owned()), status })
            .inc();
        self.durations.observe(duration.as_secs_f64());
    }

    pub fn render(&self, activity: &Activity, now: Time) -> Result<String, std::fmt::Error> {
        let level = |count: usize| ConstGauge::new(i64::try_from(count).unwrap_or(i64::MAX));
        let writes = &activity.writes;
        let mut registry = Registry::with_prefix("tablero");
        registry.register("requests", "Requests answered", self.requests.clone());
        registry.register(
            "request_duration_seconds",
            "Time until the answer",
            self.durations.clone(),
        );
        registry.register("commits", "Transactions committed", ConstCounter::new(writes.commits));
        registry.register(
            "writes",
            "Writes in those transactions",
            ConstCounter::new(writes.committed),
        );
        registry.register(
            "failed_commits",
            "Transactions that failed",
            ConstCounter::new(writes.failures),
        );
        registry.register(
            "queued_writes",
            "Writes waiting for a transaction",
            level(writes.queued),
        );
        registry.register("open_streams", "Streams of live updates", level(activity.streams));
        if let Some(census) = &activity.census {
            register_census(&mut registry, census);
        }
        if let Some(backups) = activity.backups {
            register_backups(&mut registry, backups, now);
        }
        let mut text = String::new();
        encode(&mut text, &registry).map(|()| text)
    }
}

fn register_census(registry: &mut Registry, census: &Census) {
    registry.register("players", "Accounts", ConstGauge::new(census.players));
    let games = Family::<[(&str, &str); 1], Gauge>::default();
    for (status, count) in
        [("waiting", census.waiting), ("active", census.active), ("finished", census.finished)]
    {
        games.get_or_create(&[("status", status)]).set(count);
    }
    registry.register("games", "Saved games", games);
}

fn register_backups(registry: &mut Registry, backups: BackupHealth, now: Time) {
    registry.register(
        "backup_failures",
        "Scheduled backups that failed",
        ConstCounter::new(backups.failures),
    );
    if let Some(last) = backups.last_good {
        let age = ConstGauge::new(now.since(last).as_secs());
        registry.register("backup_age_seconds", "Time since the last good backup", age);
    }
}
