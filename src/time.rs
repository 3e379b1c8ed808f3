//! Moments, calendar periods and the clock.

use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

const MICROS_PER_SECOND: i64 = 1_000_000;

/// A moment in UTC, in RFC 3339 form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ToSchema)]
#[schema(value_type = String, format = DateTime)]
pub(crate) struct Time(i64);

impl Time {
    /// Since 1970.
    pub fn micros(self) -> i64 {
        self.0
    }

    pub fn plus_seconds(self, seconds: u32) -> Self {
        Self(self.0 + i64::from(seconds) * MICROS_PER_SECOND)
    }

    pub fn minus_seconds(self, seconds: u32) -> Self {
        Self(self.0 - i64::from(seconds) * MICROS_PER_SECOND)
    }

    fn to_second(self) -> Timestamp {
        Timestamp::from_second(self.0.div_euclid(MICROS_PER_SECOND)).unwrap_or_default()
    }
}

impl From<i64> for Time {
    fn from(micros: i64) -> Self {
        Self(micros)
    }
}

impl From<Timestamp> for Time {
    fn from(timestamp: Timestamp) -> Self {
        timestamp.as_microsecond().into()
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_second().fmt(f)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// All time, or the current month or week, in UTC and with weeks from Monday.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Period {
    #[default]
    All,
    Month,
    Week,
}

impl Period {
    pub const EACH: [Self; 3] = [Self::All, Self::Month, Self::Week];

    /// The name of the period of this kind that contains `time`: `all`, `2026-12` or `2026-W52`.
    pub fn containing(self, time: Time) -> String {
        let pattern = match self {
            Self::All => return "all".to_owned(),
            Self::Month => "%Y-%m",
            Self::Week => "%G-W%V",
        };
        time.to_second().strftime(pattern).to_string()
    }
}

/// Tells the time. Tests supply their own.
#[derive(Clone)]
pub(crate) struct Clock(Arc<dyn Fn() -> Time + Send + Sync>);

impl Clock {
    pub fn new(now: impl Fn() -> Time + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    pub fn system() -> Self {
        Self::new(|| Timestamp::now().into())
    }

    pub fn now(&self) -> Time {
        (self.0)()
    }
}
