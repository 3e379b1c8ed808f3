//! Moments, calendar periods and the clock.

mod period;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use jiff::{Span, Timestamp};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

pub(crate) use self::period::{CalendarPeriod, Period};

pub(crate) const SECONDS_A_DAY: u32 = 24 * 60 * 60;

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

    /// Since 1970, rounded down.
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(MICROS_PER_SECOND)
    }

    pub fn plus_seconds(self, seconds: u32) -> Self {
        Self(self.0 + i64::from(seconds) * MICROS_PER_SECOND)
    }

    pub fn plus(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration.as_micros().try_into().unwrap_or(i64::MAX)))
    }

    pub fn minus_seconds(self, seconds: u32) -> Self {
        Self(self.0 - i64::from(seconds) * MICROS_PER_SECOND)
    }

    /// By the calendar in UTC. `None` if that is before its first year.
    pub fn minus(self, span: Span) -> Option<Self> {
        let moment = Timestamp::from_microsecond(self.0).ok()?.to_zoned_datetime(TimeZone::UTC);
        Some(moment.checked_sub(span).ok()?.timestamp().into())
    }

    /// In UTC.
    pub fn date(self) -> Date {
        Offset::UTC.to_datetime(self.to_second()).date()
    }

    /// In UTC.
    pub fn start_of(day: Date) -> Self {
        Offset::UTC.to_timestamp(day.into()).unwrap_or(Timestamp::MAX).into()
    }

    /// Such as `20261229T180500Z`, which any file system allows and which sorts by time.
    pub fn for_a_file_name(self) -> String {
        self.to_second().strftime("%Y%m%dT%H%M%SZ").to_string()
    }

    /// Such as `Tue 29 Dec 18:05 UTC`.
    pub fn for_a_sentence(self) -> String {
        self.to_second().strftime("%a %-d %b %H:%M UTC").to_string()
    }

    /// Zero unless `earlier` is.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_micros(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    fn to_second(self) -> Timestamp {
        Timestamp::from_second(self.seconds()).unwrap_or_default()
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

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(text: D) -> Result<Self, D::Error> {
        String::deserialize(text)?.parse::<Timestamp>().map(Self::from).map_err(de::Error::custom)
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
