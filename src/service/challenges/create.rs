//! Creating a challenge.

use std::ops::Range;

use super::Challenges;
use crate::engine::{Rules, Setup, SetupExt};
use crate::service::ids::{new_id, new_secret};
use crate::service::text::{is_blank, one_line};
use crate::service::{Caller, Error, Result};
use crate::store::challenges::{ChallengeCreation, ChallengeRecord, NewChallenge};
use crate::time::{SECONDS_A_DAY, Time};

const MOST_OPEN: i64 = 20;
/// Also limits challenges that close at once, which the limit on open ones would miss.
const MOST_IN_A_DAY: i64 = 100;
const MOST_DAYS_OPEN: u32 = 90;
const USUAL_DAYS_OPEN: u32 = 7;

pub(crate) struct ChallengeRequest<R: Rules> {
    pub name: String,
    pub games: u8,
    pub closes_at: Option<Time>,
    pub setup: R::Setup,
    pub idempotency_key: Option<String>,
}

impl Challenges {
    /// Returns the challenge, and whether an earlier try had already made it.
    pub(super) async fn add<R: Rules>(
        &self,
        caller: &Caller,
        request: ChallengeRequest<R>,
    ) -> Result<(ChallengeRecord, bool)> {
        let ChallengeRequest { name, games, closes_at: asked_end, setup, idempotency_key } =
            request;
        let (name, now) = (one_line("name", &name)?, self.clock.now());
        if is_blank(&name) {
            return Err(Error::invalid("name", "A challenge needs a name."));
        }
        let closes_at = asked_end.unwrap_or(now.plus_seconds(USUAL_DAYS_OPEN * SECONDS_A_DAY));
        let maker = Some(caller.player.clone());
        let record = ChallengeRecord { name, maker, ..drawn::<R>(setup, games, now..closes_at)? };
        loop {
            if let Some(key) = &idempotency_key
                && let Some(made) = self.store.with_key(caller.player.key, key).await?
            {
                let is_asked_for =
                    is_alike(&made, &record) && asked_end.is_none_or(|end| end == made.closes_at);
                return if is_asked_for { Ok((made, true)) } else { Err(Error::KeyReused) };
            }
            check_closing(now, closes_at)?;
            let (token, idempotency_key) = (caller.token, idempotency_key.clone());
            let new = NewChallenge {
                record: record.clone(),
                token,
                idempotency_key,
                most_open: MOST_OPEN,
                most_in_a_day: MOST_IN_A_DAY,
            };
            match self.store.add(new).await? {
                ChallengeCreation::Made => return Ok((record, false)),
                ChallengeCreation::TooManyOpen => return Err(Error::TooManyChallenges(MOST_OPEN)),
                ChallengeCreation::TooManyInADay => {
                    return Err(Error::TooManyChallengesInADay(MOST_IN_A_DAY));
                }
                ChallengeCreation::TokenRefused => {
                    return Err(self.callers.refusal_of(caller).await);
                }
                ChallengeCreation::KeyUsed => {}
            }
        }
    }
}

/// A challenge with fresh seeds, and as yet no name.
pub(super) fn drawn<R: Rules>(
    setup: R::Setup,
    games: u8,
    open: Range<Time>,
) -> Result<ChallengeRecord> {
    let setup = setup.settle().map_err(Error::in_setup)?;
    if setup.multiplayer().is_some() {
        return Err(Error::invalid(
            "setup",
            "A challenge's games are solo, so its `setup` must seat one person.",
        ));
    }
    Ok(ChallengeRecord {
        id: new_id(),
        mode: R::NAME.to_owned(),
        name: String::new(),
        maker: None,
        day: None,
        rules_version: R::RULES_VERSION.0.into(),
        setup: serde_json::to_string(&setup).map_err(Error::internal)?,
        seeds: (0..games).map(|_| new_secret()).collect(),
        created_at: open.start,
        closes_at: open.end,
        is_closed: false,
    })
}

fn check_closing(now: Time, closes_at: Time) -> Result<()> {
    if now < closes_at && closes_at <= now.plus_seconds(MOST_DAYS_OPEN * SECONDS_A_DAY) {
        return Ok(());
    }
    let complaint = format!(
        "`closes_at` is {closes_at}, but it must be within the next {MOST_DAYS_OPEN} days. It is now {now}."
    );
    Err(Error::invalid("closes_at", complaint))
}

fn is_alike(one: &ChallengeRecord, other: &ChallengeRecord) -> bool {
    (&one.mode, &one.name, &one.setup, one.seeds.len())
        == (&other.mode, &other.name, &other.setup, other.seeds.len())
}
