//! Creating a challenge.

use std::collections::BTreeSet;
use std::ops::Range;

use uuid::Uuid;

use super::Challenges;
use super::terms::{check_times, latest_closing, parse_name};
use crate::engine::{Rules, Setup, SetupExt};
use crate::service::entrants::require_players;
use crate::service::ids::{new_id, new_secret};
use crate::service::{Caller, Error, Result};
use crate::store::challenges::{ChallengeCreation, ChallengeRecord, NewChallenge};
use crate::time::{SECONDS_A_DAY, Time};

const MOST_OPEN: i64 = 20;
/// Also limits challenges that close at once, which the limit on open ones would miss.
const MOST_IN_A_DAY: i64 = 100;
const USUAL_DAYS_OPEN: u32 = 7;

pub(crate) struct ChallengeRequest<R: Rules> {
    pub name: String,
    pub games: u8,
    /// Anyone may play, unless it is given.
    pub entrants: Option<BTreeSet<Uuid>>,
    pub metric: Option<String>,
    pub opens_at: Option<Time>,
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
        let ChallengeRequest {
            name,
            games,
            entrants,
            metric,
            opens_at,
            closes_at,
            setup,
            idempotency_key,
        } = request;
        let (name, now) = (parse_name(&name)?, self.clock.now());
        let opening = opens_at.unwrap_or(now);
        let usual_closing =
            opening.max(now).plus_seconds(USUAL_DAYS_OPEN * SECONDS_A_DAY).min(latest_closing(now));
        let usual = drawn::<R>(setup, games, opening..closes_at.unwrap_or(usual_closing))?;
        let record = ChallengeRecord {
            name,
            maker: Some(caller.player.clone()),
            metric: metric.unwrap_or(usual.metric),
            entrants,
            is_reviewable: true,
            created_at: now,
            ..usual
        };
        loop {
            if let Some(key) = &idempotency_key
                && let Some(made) = self.store.with_key(caller.player.key, key).await?
            {
                let is_asked_for = is_alike(&made, &record)
                    && opens_at.is_none_or(|start| start == made.opens_at)
                    && closes_at.is_none_or(|end| end == made.closes_at);
                return if is_asked_for { Ok((made, true)) } else { Err(Error::KeyReused) };
            }
            check_times(now, record.opens_at, record.closes_at)?;
            if let Some(entrants) = &record.entrants {
                require_players(&self.accounts, entrants).await?;
            }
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
        metric: R::DEFAULT_METRIC.to_owned(),
        entrants: None,
        is_reviewable: false,
        created_at: open.start,
        opens_at: open.start,
        closes_at: open.end,
        is_closed: false,
    })
}

fn is_alike(one: &ChallengeRecord, other: &ChallengeRecord) -> bool {
    (&one.mode, &one.name, &one.setup, &one.metric, &one.entrants, one.seeds.len())
        == (
            &other.mode,
            &other.name,
            &other.setup,
            &other.metric,
            &other.entrants,
            other.seeds.len(),
        )
}
