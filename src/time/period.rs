//! Weeks and months. They are in UTC, and weeks are those of ISO 8601, from Monday.

use std::fmt;

use jiff::civil::{Date, ISOWeekDate, Weekday};
use jiff::{Span, ToSpan};
use serde::Serialize;
use utoipa::ToSchema;

use super::Time;

/// Whether a board is of all time, of a month or of a week.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Period {
    All,
    Month,
    Week,
}

/// One period, known by its first day. It is written `all`, `2026-12` or `2026-W52`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CalendarPeriod {
    All,
    Month(Date),
    Week(Date),
}

impl Period {
    pub const EACH: [Self; 3] = [Self::All, Self::Month, Self::Week];

    pub fn containing(self, time: Time) -> CalendarPeriod {
        let day = time.date();
        match self {
            Self::All => CalendarPeriod::All,
            Self::Month => CalendarPeriod::Month(day.first_of_month()),
            Self::Week => CalendarPeriod::Week(
                day.saturating_sub(day.weekday().to_monday_zero_offset().days()),
            ),
        }
    }
}

impl CalendarPeriod {
    /// As it is written, or `month` or `week` for the one that contains `now`.
    pub fn parse(typed: &str, now: Time) -> Option<Self> {
        let typed = typed.trim().to_ascii_lowercase();
        let (year, within) = match typed.as_str() {
            "all" => return Some(Self::All),
            "month" => return Some(Period::Month.containing(now)),
            "week" => return Some(Period::Week.containing(now)),
            dated => dated.split_once('-')?,
        };
        let year = year.parse().ok().filter(|year| (1970..9999).contains(year))?;
        Some(match within.strip_prefix('w') {
            Some(week) => {
                Self::Week(ISOWeekDate::new(year, week.parse().ok()?, Weekday::Monday).ok()?.date())
            }
            None => Self::Month(Date::new(year, within.parse().ok()?, 1).ok()?),
        })
    }

    pub fn kind(self) -> Period {
        match self {
            Self::All => Period::All,
            Self::Month(_) => Period::Month,
            Self::Week(_) => Period::Week,
        }
    }

    /// Its first moment, and the first one after it.
    pub fn bounds(self) -> Option<(Time, Time)> {
        let (first, length) = self.first_day_and_length()?;
        Some((Time::start_of(first), Time::start_of(first.saturating_add(length))))
    }

    pub fn previous(self) -> Option<Self> {
        let (first, length) = self.first_day_and_length()?;
        Some(self.kind().containing(Time::start_of(first.saturating_sub(length))))
    }

    fn first_day_and_length(self) -> Option<(Date, Span)> {
        match self {
            Self::All => None,
            Self::Month(first) => Some((first, 1.month())),
            Self::Week(first) => Some((first, 1.week())),
        }
    }
}

impl fmt::Display for CalendarPeriod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("all"),
            Self::Month(first) => first.strftime("%Y-%m").fmt(f),
            Self::Week(first) => first.strftime("%G-W%V").fmt(f),
        }
    }
}
