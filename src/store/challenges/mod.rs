//! Challenges and daily games. Their boards are those of a period that is named by their id.

mod changes;
mod games;
mod record;

use std::sync::Arc;

use futures_util::FutureExt;
use jiff::civil::Date;
use sqlx::Executor;
use sqlx_macros::FromRow;
use uuid::Uuid;

pub(crate) use self::changes::{ChallengeChange, Removal};
pub(crate) use self::games::{PlayedGame, ResultsOf};
pub(super) use self::games::{may_start, note_start, note_verdict};
pub(crate) use self::record::ChallengeRecord;
use self::record::{insert, select_challenges};
use super::database::{Connection, Database, Db, Result, named, sql};
use super::records::{PlayerKey, TokenHash};
use crate::time::{SECONDS_A_DAY, Time};

#[derive(Clone)]
pub(crate) struct ChallengeStore(pub(super) Arc<Database>);

pub(crate) struct NewChallenge {
    pub record: ChallengeRecord,
    /// The creator's token, which must not have been revoked.
    pub token: TokenHash,
    pub idempotency_key: Option<String>,
    pub most_open: i64,
    /// Counts those created in the 24 hours up to this one.
    pub most_in_a_day: i64,
}

pub(crate) enum ChallengeCreation {
    Made,
    TooManyOpen,
    TooManyInADay,
    TokenRefused,
    /// The creator's idempotency key had already made a challenge.
    KeyUsed,
}

/// A challenge in one player's list.
#[derive(FromRow)]
pub(crate) struct OwnChallenge {
    pub place: i64,
    /// How many of its games they have started.
    pub played: i64,
    /// How many of those are over, and how many were so in time.
    pub finished: i64,
    pub counted: i64,
    #[sqlx(flatten)]
    pub record: ChallengeRecord,
}

impl ChallengeStore {
    pub async fn add(&self, challenge: NewChallenge) -> Result<ChallengeCreation> {
        self.0.writer.write(challenge, |db, challenge| add(db, challenge).boxed()).await
    }

    pub async fn challenge(&self, mode: &str, id: Uuid) -> Result<Option<ChallengeRecord>> {
        Ok(challenge(&self.0.reads(), mode, id).await?)
    }

    pub async fn with_key(&self, maker: PlayerKey, key: &str) -> Result<Option<ChallengeRecord>> {
        let query =
            sql::query_as(select_challenges!("", "WHERE maker_id = $1 AND creation_key = $2"));
        Ok(query.bind(maker.0).bind(key).fetch_optional(&self.0.reads()).await?)
    }

    pub async fn daily(&self, mode: &str, day: Date) -> Result<Option<ChallengeRecord>> {
        Ok(daily(&self.0.reads(), mode, Some(day)).await?)
    }

    /// Returns the day's challenge, which is another if some server was quicker.
    pub async fn add_daily(&self, proposed: ChallengeRecord) -> Result<ChallengeRecord> {
        self.0.writer.write(proposed, |db, proposed| add_daily(db, proposed).boxed()).await
    }

    /// Records a challenge's closing if its time has come, and says whether it has. That is final: no
    /// later commit starts one of its games or counts a result. Only then may its seeds be shown.
    pub async fn close_if_due(&self, challenge: Uuid, closes_at: Time, now: Time) -> Result<bool> {
        if now < closes_at {
            return Ok(false);
        }
        let closed = self.0.writer.write((challenge, now), |db, (challenge, now)| {
            Box::pin(async move {
                // Its maker may just have given it longer.
                let close = sql::query("UPDATE challenges SET closed = 1 WHERE public_id = $1 AND closed = 0 AND closes_at <= $2");
                close.bind(challenge.to_string()).bind(now.micros()).execute(&mut *db).await?;
                is_closed(db, *challenge).await
            })
        });
        closed.await
    }

    /// Whether this player made the challenge, and may now read its games.
    pub async fn may_review(&self, challenge: Uuid, player: PlayerKey) -> Result<bool> {
        let query = sql::query(
            "SELECT 1 FROM challenges WHERE public_id = $1 AND maker_id = $2 AND reviewable = 1 AND closed = 1",
        );
        Ok(query
            .bind(challenge.to_string())
            .bind(player.0)
            .fetch_optional(&self.0.reads())
            .await?
            .is_some())
    }

    /// The challenges that a player created or has started a game of, newest first.
    pub async fn of_player(
        &self,
        player: PlayerKey,
        before: i64,
        limit: u32,
    ) -> Result<Vec<OwnChallenge>> {
        let query = sql::query_as(select_challenges!(
            ", c.id AS place, COALESCE(t.started, 0) AS played,
             COALESCE(t.started, 0) - (SELECT COUNT(*) FROM seats JOIN games g ON g.id = game_id
                 WHERE player_id = $1 AND finished_at IS NULL AND g.challenge = c.public_id) AS finished,
             COALESCE((SELECT s.games FROM boards b JOIN standings s ON s.board_id = b.id AND s.player_id = $1
                 WHERE b.mode = c.mode AND b.period = c.public_id AND b.metric = c.metric), 0) AS counted",
            "LEFT JOIN starts t ON t.player_id = $1 AND t.mode = c.mode AND t.period = c.public_id
             WHERE c.id < $2 AND c.id IN (
                 SELECT id FROM challenges WHERE maker_id = $1
                 UNION SELECT id FROM starts JOIN challenges ON public_id = period WHERE player_id = $1)
             ORDER BY c.id DESC LIMIT $3"
        ));
        Ok(query
            .bind(player.0)
            .bind(before)
            .bind(i64::from(limit))
            .fetch_all(&self.0.reads())
            .await?)
    }
}

async fn challenge(
    db: impl Executor<'_, Database = Db>,
    mode: &str,
    id: Uuid,
) -> sqlx::Result<Option<ChallengeRecord>> {
    let query = sql::query_as(select_challenges!("", "WHERE c.public_id = $1 AND mode = $2"));
    query.bind(id.to_string()).bind(mode).fetch_optional(db).await
}

pub(super) async fn is_closed(db: &mut Connection, challenge: Uuid) -> sqlx::Result<bool> {
    let query = sql::query("SELECT 1 FROM challenges WHERE public_id = $1 AND closed = 1");
    Ok(query.bind(challenge.to_string()).fetch_optional(db).await?.is_some())
}

/// How many challenges of each kind a creator has.
#[derive(FromRow)]
struct Made {
    with_this_key: i64,
    still_open: i64,
    in_the_last_day: i64,
}

async fn add(db: &mut Connection, new: &NewChallenge) -> sqlx::Result<ChallengeCreation> {
    let now = new.record.created_at;
    let query = named!(
        query_as,
        "SELECT (SELECT COUNT(*) FROM challenges WHERE maker_id = player_id AND creation_key = $key) AS with_this_key,
                (SELECT COUNT(*) FROM challenges
                 WHERE maker_id = player_id AND closes_at > $now AND closed = 0) AS still_open,
                (SELECT COUNT(*) FROM challenges
                 WHERE maker_id = player_id AND closes_at > $a_day_ago AND created_at > $a_day_ago) AS in_the_last_day
         FROM tokens WHERE hash = $token AND suspended = 0",
        token = &new.token[..],
        key = &new.idempotency_key,
        now = now.micros(),
        a_day_ago = now.minus_seconds(SECONDS_A_DAY).micros(),
    );
    let made: Option<Made> = query.fetch_optional(&mut *db).await?;
    Ok(match made {
        None => ChallengeCreation::TokenRefused,
        Some(made) if made.with_this_key > 0 => ChallengeCreation::KeyUsed,
        Some(made) if made.still_open >= new.most_open => ChallengeCreation::TooManyOpen,
        Some(made) if made.in_the_last_day >= new.most_in_a_day => ChallengeCreation::TooManyInADay,
        Some(_) => {
            insert(db, &new.record, new.idempotency_key.as_deref()).await?;
            ChallengeCreation::Made
        }
    })
}

async fn add_daily(
    db: &mut Connection,
    proposed: &ChallengeRecord,
) -> sqlx::Result<ChallengeRecord> {
    match daily(&mut *db, &proposed.mode, proposed.day).await? {
        Some(held) => Ok(held),
        None => insert(db, proposed, None).await.map(|()| proposed.clone()),
    }
}

async fn daily(
    db: impl Executor<'_, Database = Db>,
    mode: &str,
    day: Option<Date>,
) -> sqlx::Result<Option<ChallengeRecord>> {
    let query = sql::query_as(select_challenges!("", "WHERE mode = $1 AND day = $2"));
    query.bind(mode).bind(day.map(|day| day.to_string())).fetch_optional(db).await
}
