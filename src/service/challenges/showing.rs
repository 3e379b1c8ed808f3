//! Challenges as anyone may know them, and their boards.

use jiff::civil::Date;
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{ChallengeRequest, Challenges, Which};
use crate::engine::Rules;
use crate::service::ids::sha256_of;
use crate::service::page::Cursors;
use crate::service::rankings::{Aggregate, BoardChoice, Leaderboard, LeaderboardQuery};
use crate::service::{Caller, Error, Page, Paging, Player, Result};
use crate::store::challenges::ChallengeRecord;
use crate::time::Time;

/// A challenge, less its secrets.
#[derive(Debug)]
pub(crate) struct Challenge {
    pub id: Uuid,
    pub mode: String,
    pub name: String,
    pub maker: Option<Player>,
    pub day: Option<Date>,
    pub rules_version: i64,
    pub setup: Box<RawValue>,
    pub seed_sha256: Vec<String>,
    /// `None` until it closes.
    pub seeds: Option<Vec<String>>,
    pub created_at: Time,
    pub closes_at: Time,
}

#[derive(Debug)]
pub(crate) struct ChallengeBoard {
    pub challenge: Challenge,
    pub board: Leaderboard,
}

/// Which part of a challenge's board to read.
pub(crate) struct BoardPart {
    pub players: Vec<Uuid>,
    pub around: Option<Uuid>,
    pub paging: Paging,
}

impl Challenge {
    fn of(record: ChallengeRecord, now: Time) -> Result<Self> {
        let ChallengeRecord {
            id,
            mode,
            name,
            maker,
            day,
            rules_version,
            setup,
            seeds,
            created_at,
            closes_at,
        } = record;
        Ok(Self {
            id,
            mode,
            name,
            maker,
            day,
            rules_version,
            setup: RawValue::from_string(setup).map_err(Error::internal)?,
            seed_sha256: seeds.iter().map(|seed| sha256_of(seed)).collect(),
            seeds: (closes_at <= now).then_some(seeds),
            created_at,
            closes_at,
        })
    }
}

impl Challenges {
    /// Returns the challenge, and whether an earlier try had already made it.
    pub async fn make<R: Rules>(
        &self,
        caller: &Caller,
        request: ChallengeRequest<R>,
        part: BoardPart,
    ) -> Result<(ChallengeBoard, bool)> {
        let (record, replayed) = self.add(caller, request).await?;
        Ok((self.with_board::<R>(record, part).await?, replayed))
    }

    pub async fn board<R: Rules>(&self, which: Which, part: BoardPart) -> Result<ChallengeBoard> {
        self.with_board::<R>(self.find::<R>(which, self.clock.now()).await?, part).await
    }

    /// Those that the caller made or has played in, newest first, each with how many games they have had.
    pub async fn own(&self, caller: &Caller, paging: &Paging) -> Result<Page<(Challenge, i64)>> {
        let cursors = Cursors::of(&("challenges", caller.player.id));
        let before = cursors.read(paging)?.unwrap_or(i64::MAX);
        let mut own = self.store.of_player(caller.player.key, before, paging.limit + 1).await?;
        let (next, now) = (cursors.cut(&mut own, paging, |own| own.place), self.clock.now());
        let items = own.into_iter().map(|own| Ok((Challenge::of(own.record, now)?, own.played)));
        Ok(Page { items: items.collect::<Result<_>>()?, next })
    }

    async fn with_board<R: Rules>(
        &self,
        record: ChallengeRecord,
        part: BoardPart,
    ) -> Result<ChallengeBoard> {
        let BoardPart { players, around, paging } = part;
        let board = BoardChoice {
            mode: R::NAME,
            period: record.id.to_string(),
            metric: R::DEFAULT_METRIC.to_owned(),
            aggregate: Aggregate::Total,
            min_games: 1,
            players,
        };
        let challenge = Challenge::of(record, self.clock.now())?;
        let board = self.rankings.leaderboard(&LeaderboardQuery { board, around, paging }).await?;
        Ok(ChallengeBoard { challenge, board })
    }
}
