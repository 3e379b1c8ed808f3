//! The public side of challenges, and their boards.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{ChallengeRequest, Challenges, Which};
use crate::engine::Rules;
use crate::service::ids::sha256_of;
use crate::service::page::Cursors;
use crate::service::rankings::{
    Aggregate, BoardChoice, Leaderboard, LeaderboardQuery, Programs, WholeBoard,
};
use crate::service::{Caller, Error, Page, Paging, Player, Result};
use crate::store::challenges::{self as stored, ChallengeRecord};
use crate::time::Time;

/// A challenge, without its secret seeds.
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
    pub metric: String,
    pub entrants: Option<BTreeSet<Uuid>>,
    pub is_reviewable: bool,
    pub created_at: Time,
    pub opens_at: Time,
    pub closes_at: Time,
}

#[derive(Debug)]
pub(crate) struct ChallengeBoard {
    pub challenge: Challenge,
    pub board: Leaderboard,
}

/// A challenge, with how many of its games one player has started, finished, and finished in time.
pub(crate) struct OwnChallenge {
    pub challenge: Challenge,
    pub played: i64,
    pub finished: i64,
    pub counted: i64,
}

/// Which part of a challenge's board to read.
pub(crate) struct BoardPart {
    pub players: Vec<Uuid>,
    pub programs: Programs,
    pub around: Option<Uuid>,
    pub paging: Paging,
}

impl Challenge {
    fn of(record: ChallengeRecord) -> Result<Self> {
        Ok(Self {
            id: record.id,
            mode: record.mode,
            name: record.name,
            maker: record.maker,
            day: record.day,
            rules_version: record.rules_version,
            setup: RawValue::from_string(record.setup).map_err(Error::internal)?,
            seed_sha256: record.seeds.iter().map(|seed| sha256_of(seed)).collect(),
            seeds: record.is_closed.then_some(record.seeds),
            metric: record.metric,
            entrants: record.entrants,
            is_reviewable: record.is_reviewable,
            created_at: record.created_at,
            opens_at: record.opens_at,
            closes_at: record.closes_at,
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
        let record = self.closed_if_due(record, self.clock.now()).await?;
        Ok((self.with_board::<R>(record, part).await?, replayed))
    }

    pub async fn board<R: Rules>(&self, which: Which, part: BoardPart) -> Result<ChallengeBoard> {
        self.with_board::<R>(self.find::<R>(which, self.clock.now()).await?, part).await
    }

    /// Returns the challenge's id too.
    pub async fn whole_board<R: Rules>(
        &self,
        which: Which,
        part: BoardPart,
    ) -> Result<(Uuid, WholeBoard)> {
        let record = self.find::<R>(which, self.clock.now()).await?;
        Ok((
            record.id,
            self.rankings.whole_board(board_of::<R>(&record, part.players, part.programs)).await?,
        ))
    }

    /// The challenges that the caller created or has played in, newest first.
    pub async fn own(&self, caller: &Caller, paging: &Paging) -> Result<Page<OwnChallenge>> {
        let cursors = Cursors::of(&("challenges", caller.player.id));
        let before = cursors.read(paging)?.unwrap_or(i64::MAX);
        let mut own = self.store.of_player(caller.player.key, before, paging.limit + 1).await?;
        let (next, now) = (cursors.cut(&mut own, paging, |own| own.place), self.clock.now());
        let mut items = Vec::new();
        for stored::OwnChallenge { record, played, finished, counted, .. } in own {
            let challenge = Challenge::of(self.closed_if_due(record, now).await?)?;
            items.push(OwnChallenge { challenge, played, finished, counted });
        }
        Ok(Page { items, next })
    }

    pub(super) async fn with_board<R: Rules>(
        &self,
        record: ChallengeRecord,
        part: BoardPart,
    ) -> Result<ChallengeBoard> {
        let BoardPart { players, programs, around, paging } = part;
        let board = board_of::<R>(&record, players, programs);
        let challenge = Challenge::of(record)?;
        let board = self.rankings.leaderboard(&LeaderboardQuery { board, around, paging }).await?;
        Ok(ChallengeBoard { challenge, board })
    }
}

fn board_of<R: Rules>(
    challenge: &ChallengeRecord,
    players: Vec<Uuid>,
    programs: Programs,
) -> BoardChoice {
    let (period, metric) = (challenge.id.to_string(), challenge.metric.clone());
    let is_forfeitable = R::LEFT_AT_THE_END.contains(&metric.as_str());
    let aggregate = if is_forfeitable { Aggregate::ProvenTotal } else { Aggregate::Total };
    BoardChoice { mode: R::NAME, period, metric, aggregate, min_games: 1, players, programs }
}
