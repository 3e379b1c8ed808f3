//! The public side of challenges, and their boards.

use jiff::civil::Date;
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{ChallengeRequest, Challenges, Which};
use crate::engine::Rules;
use crate::service::ids::sha256_of;
use crate::service::page::Cursors;
use crate::service::rankings::{Aggregate, BoardChoice, Leaderboard, LeaderboardQuery, WholeBoard};
use crate::service::{Caller, Error, Page, Paging, Player, Result};
use crate::store::challenges::{ChallengeRecord, OwnChallenge};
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
    fn of(record: ChallengeRecord) -> Result<Self> {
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
            is_closed,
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
            seeds: is_closed.then_some(seeds),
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
        players: Vec<Uuid>,
    ) -> Result<(Uuid, WholeBoard)> {
        let record = self.find::<R>(which, self.clock.now()).await?;
        Ok((record.id, self.rankings.whole_board(board_of::<R>(&record, players)).await?))
    }

    /// The challenges that the caller created or has played in, newest first, each with their count
    /// of games.
    pub async fn own(&self, caller: &Caller, paging: &Paging) -> Result<Page<(Challenge, i64)>> {
        let cursors = Cursors::of(&("challenges", caller.player.id));
        let before = cursors.read(paging)?.unwrap_or(i64::MAX);
        let mut own = self.store.of_player(caller.player.key, before, paging.limit + 1).await?;
        let (next, now) = (cursors.cut(&mut own, paging, |own| own.place), self.clock.now());
        let mut items = Vec::new();
        for OwnChallenge { record, played, .. } in own {
            items.push((Challenge::of(self.closed_if_due(record, now).await?)?, played));
        }
        Ok(Page { items, next })
    }

    async fn with_board<R: Rules>(
        &self,
        record: ChallengeRecord,
        part: BoardPart,
    ) -> Result<ChallengeBoard> {
        let BoardPart { players, around, paging } = part;
        let board = board_of::<R>(&record, players);
        let challenge = Challenge::of(record)?;
        let board = self.rankings.leaderboard(&LeaderboardQuery { board, around, paging }).await?;
        Ok(ChallengeBoard { challenge, board })
    }
}

fn board_of<R: Rules>(challenge: &ChallengeRecord, players: Vec<Uuid>) -> BoardChoice {
    let (period, metric) = (challenge.id.to_string(), R::DEFAULT_METRIC.to_owned());
    let is_forfeitable = R::LEFT_AT_THE_END.contains(&metric.as_str());
    let aggregate = if is_forfeitable { Aggregate::ProvenTotal } else { Aggregate::Total };
    BoardChoice { mode: R::NAME, period, metric, aggregate, min_games: 1, players }
}
