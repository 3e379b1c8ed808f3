//! What a challenge's maker chooses, and may later change.

use crate::service::text::{is_blank, one_line};
use crate::service::{Error, Result};
use crate::time::{SECONDS_A_DAY, Time};

const MOST_DAYS_AHEAD: u32 = 90;

pub(super) fn parse_name(typed: &str) -> Result<String> {
    let name = Some(one_line("name", typed)?).filter(|name| !is_blank(name));
    name.ok_or_else(|| Error::invalid("name", "A challenge needs a name."))
}

pub(super) fn latest_closing(now: Time) -> Time {
    now.plus_seconds(MOST_DAYS_AHEAD * SECONDS_A_DAY)
}

pub(super) fn check_times(now: Time, opens_at: Time, closes_at: Time) -> Result<()> {
    if closes_at <= now || latest_closing(now) < closes_at {
        let complaint = format!(
            "`closes_at` is {closes_at}, but it must be within the next {MOST_DAYS_AHEAD} days. It is now {now}."
        );
        Err(Error::invalid("closes_at", complaint))
    } else if closes_at <= opens_at {
        Err(Error::invalid(
            "opens_at",
            format!(
                "`opens_at` is {opens_at}, but it must be before the challenge closes, at {closes_at}."
            ),
        ))
    } else {
        Ok(())
    }
}
