//! Changing a challenge, and removing one. Only its maker may.

use std::collections::BTreeSet;

use uuid::Uuid;

use super::terms::{check_times, parse_name};
use super::{BoardPart, ChallengeBoard, Challenges, Which};
use crate::engine::Rules;
use crate::service::entrants::require_players;
use crate::service::{Caller, Error, Result};
use crate::store::challenges::{ChallengeChange, ChallengeRecord, Removal};
use crate::time::Time;

/// What is `None` stays as it is.
#[derive(Default)]
pub(crate) struct ChangeRequest {
    pub name: Option<String>,
    pub entry: Option<Entry>,
    pub opens_at: Option<Time>,
    /// One that has passed closes the challenge now.
    pub closes_at: Option<Time>,
}

/// Who may play.
pub(crate) enum Entry {
    Anyone,
    Only(BTreeSet<Uuid>),
}

impl Challenges {
    pub async fn change<R: Rules>(
        &self,
        caller: &Caller,
        id: Uuid,
        request: &ChangeRequest,
        part: BoardPart,
    ) -> Result<ChallengeBoard> {
        loop {
            let now = self.clock.now();
            let from = self.made_by::<R>(caller, id, now).await?;
            if from.is_closed {
                return Err(Error::ChallengeClosed(from.closes_at));
            }
            let to = self.changed(from.clone(), request, now).await?;
            if self
                .store
                .change(ChallengeChange { from, to: to.clone(), token: caller.token })
                .await?
            {
                return self.with_board::<R>(to, part).await;
            }
            self.callers.confirm(caller).await?;
        }
    }

    pub async fn remove<R: Rules>(&self, caller: &Caller, id: Uuid) -> Result<()> {
        self.made_by::<R>(caller, id, self.clock.now()).await?;
        match self.store.remove(id, caller.token).await? {
            Removal::Done => Ok(()),
            Removal::Played => Err(Error::ChallengePlayed),
            Removal::TokenRefused => Err(self.callers.refusal_of(caller).await),
        }
    }

    pub(super) async fn made_by<R: Rules>(
        &self,
        caller: &Caller,
        id: Uuid,
        now: Time,
    ) -> Result<ChallengeRecord> {
        let record = self.find::<R>(Which::Id(id), now).await?;
        let is_theirs = record.maker.as_ref().is_some_and(|maker| maker.key == caller.player.key);
        is_theirs.then_some(record).ok_or(Error::NotTheMaker)
    }

    async fn changed(
        &self,
        mut record: ChallengeRecord,
        request: &ChangeRequest,
        now: Time,
    ) -> Result<ChallengeRecord> {
        record.name = request.name.as_deref().map_or(Ok(record.name), parse_name)?;
        match &request.entry {
            Some(Entry::Only(ids)) => {
                // One who was an entrant may have been erased since.
                require_players(&self.accounts, &(ids - &record.entrants.unwrap_or_default()))
                    .await?;
                record.entrants = Some(ids.clone());
            }
            Some(Entry::Anyone) => record.entrants = None,
            None => {}
        }
        record.opens_at = request.opens_at.unwrap_or(record.opens_at);
        record.closes_at = request.closes_at.unwrap_or(record.closes_at);
        if record.closes_at <= now {
            // Whatever was finished until now has counted.
            return Ok(ChallengeRecord {
                opens_at: record.opens_at.min(now),
                closes_at: now,
                is_closed: true,
                ..record
            });
        }
        check_times(now, record.opens_at, record.closes_at).map(|()| record)
    }
}
