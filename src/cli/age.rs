//! A length of time, as an operator types it.

use std::time::Duration;

use jiff::{Span, SpanRelativeTo};

/// No interval is in months, so here `m` is minutes.
pub(super) fn parse_interval(typed: &str) -> Result<Duration, &'static str> {
    let span = typed.trim().to_lowercase().parse::<Span>().ok();
    let interval = span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok());
    let interval = interval.and_then(|interval| Duration::try_from(interval).ok());
    interval
        .filter(|interval| interval.as_secs() >= 1)
        .ok_or("give a second or more, with its unit: s, min, h, d or w")
}

pub(super) fn parse_age(typed: &str) -> Result<Span, &'static str> {
    let age = typed.trim().to_lowercase();
    // In ISO 8601, as in P6M and PT6M, the place of an M says which it is.
    let is_iso = age.trim_start_matches('+').starts_with('p');
    if !is_iso && age.split(|c: char| !c.is_alphabetic()).any(|unit| unit == "m") {
        return Err("`m` could mean months or minutes, so write `mo` or `min`");
    }
    let span = age.parse().ok().filter(|span: &Span| !span.is_negative());
    span.ok_or("an age is a whole number with its unit, such as 180d, 26w or 12h")
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;

    #[test]
    fn a_bare_m_is_refused_wherever_it_stands() {
        for age in ["6m", "6 M", "1y6m", "1y 6m", "1y, 6m", "6m2s", "1w6m", "1h30m", "1.5m", "+6m"]
        {
            assert!(parse_age(age).unwrap_err().contains("months or minutes"), "{age}");
        }
    }

    #[test]
    fn an_interval_is_a_second_or_more_and_never_in_months() {
        for (typed, seconds) in
            [("30m", 1800), (" 1H ", 3600), ("1.5h", 5400), ("2 days", 172_800), ("1s", 1)]
        {
            assert_eq!(parse_interval(typed), Ok(Duration::from_secs(seconds)));
        }
        for typed in ["", "60", "0s", "500ms", "-1h", "1mo", "hourly"] {
            assert!(parse_interval(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn months_and_minutes_that_are_named_are_taken() {
        for age in ["1y6mo", "1 year, 6 Months", "P1Y6M"] {
            assert_eq!(parse_age(age).unwrap().fieldwise(), 1.year().months(6), "{age}");
        }
        assert_eq!(parse_age("1h30min").unwrap().fieldwise(), 1.hour().minutes(30));
    }
}
