//! The time by the database's clock, so that all its servers agree on it.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Instant;

use super::Connection;
use super::dialect::postgres;
use crate::time::Time;

/// Extrapolates from the last reading with this machine's monotonic clock, which never jumps.
pub(super) struct DatabaseClock {
    origin: Instant,
    /// The database's time at `origin`, in microseconds.
    offset: AtomicI64,
}

impl DatabaseClock {
    pub fn new() -> Self {
        Self { origin: Instant::now(), offset: AtomicI64::new(0) }
    }

    pub fn now(&self) -> Time {
        (self.offset.load(Ordering::Relaxed) + self.elapsed()).into()
    }

    /// The database read its clock at some moment of the round trip. The offset moves only as far as
    /// it must to fit that, so a slow round trip never makes it worse.
    pub async fn synchronize(&self, db: &mut Connection) -> sqlx::Result<()> {
        let asked = self.elapsed();
        let told: i64 = sqlx::query_scalar(postgres::NOW).fetch_one(db).await?;
        let (least, most) = (told - self.elapsed(), told - asked);
        let fitted = self.offset.load(Ordering::Relaxed).max(least).min(most);
        self.offset.store(fitted, Ordering::Relaxed);
        Ok(())
    }

    fn elapsed(&self) -> i64 {
        i64::try_from(self.origin.elapsed().as_micros()).unwrap_or_default()
    }
}
