//! Finding a challenge. Today's daily game is made when it is first asked for.

use jiff::civil::Date;
use sha2::{Digest, Sha256};
use uuid::{Builder, Uuid};

use super::create::drawn;
use super::{Challenges, Which};
use crate::engine::Rules;
use crate::service::ids::sha256_of;
use crate::service::{Error, Result};
use crate::store::challenges::ChallengeRecord;
use crate::time::{SECONDS_A_DAY, Time};

const FIRST_YEAR: i16 = 1970;

impl Challenges {
    pub(super) async fn find<R: Rules>(&self, which: Which, now: Time) -> Result<ChallengeRecord> {
        let record = match which {
            Which::Id(id) => self.with_id::<R>(id, now.date()).await?,
            Which::Daily(day) => self.daily::<R>(day.unwrap_or(now.date()), now.date()).await?,
        };
        self.closed_if_due(record, now).await
    }

    pub(super) async fn closed_if_due(
        &self,
        mut record: ChallengeRecord,
        now: Time,
    ) -> Result<ChallengeRecord> {
        record.is_closed =
            record.is_closed || self.store.close_if_due(record.id, record.closes_at, now).await?;
        Ok(record)
    }

    async fn with_id<R: Rules>(&self, id: Uuid, today: Date) -> Result<ChallengeRecord> {
        if let Some(stored) = self.store.challenge(R::NAME, id).await? {
            return Ok(stored);
        }
        let day = day_in(id).filter(|&day| day < today && id == unplayed_id::<R>(day));
        unplayed::<R>(day.ok_or(Error::NoSuchChallenge(R::NAME))?)
    }

    async fn daily<R: Rules>(&self, day: Date, today: Date) -> Result<ChallengeRecord> {
        if day.year() < FIRST_YEAR {
            return Err(Error::invalid(
                "date",
                format!("`date` must be in {FIRST_YEAR} or later."),
            ));
        } else if day > today {
            return Err(Error::DayToCome { today });
        }
        match self.store.daily(R::NAME, day).await? {
            Some(stored) => Ok(stored),
            None if day < today => unplayed::<R>(day),
            None => Ok(self.store.add_daily(drawn_for::<R>(day)?).await?),
        }
    }
}

fn drawn_for<R: Rules>(day: Date) -> Result<ChallengeRecord> {
    let start = Time::start_of(day);
    let one_game = drawn::<R>(R::Setup::default(), 1, start..start.plus_seconds(SECONDS_A_DAY))?;
    Ok(ChallengeRecord { name: format!("Daily game of {day}"), day: Some(day), ..one_game })
}

/// A past day that no one asked for in time. It can never be played, so it needs no secret and no
/// row: its id and its seed follow from the mode and the day.
fn unplayed<R: Rules>(day: Date) -> Result<ChallengeRecord> {
    let id = unplayed_id::<R>(day);
    let seeds = vec![sha256_of(&id.to_string())];
    Ok(ChallengeRecord { id, seeds, is_closed: true, ..drawn_for::<R>(day)? })
}

/// Dated at the start of the day, so that the day can be read back from it.
fn unplayed_id<R: Rules>(day: Date) -> Uuid {
    let of_mode = Sha256::digest(R::NAME).first_chunk().copied().unwrap_or_default();
    let millis = Time::start_of(day).micros().unsigned_abs() / 1000;
    Builder::from_unix_timestamp_millis(millis, &of_mode).into_uuid()
}

fn day_in(id: Uuid) -> Option<Date> {
    let (seconds, _) = id.get_timestamp()?.to_unix();
    Some(Time::from(0).plus_seconds(seconds.try_into().ok()?).date())
}
