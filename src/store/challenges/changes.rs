//! Changing a challenge, and removing one.

use futures_util::FutureExt;
use uuid::Uuid;

use super::{ChallengeRecord, ChallengeStore, challenge};
use crate::store::database::{Connection, Result, named, sql};
use crate::store::records::{TokenHash, new_revision};
use crate::store::token_check::active_player;

pub(crate) struct ChallengeChange {
    /// The stored challenge must still be this one.
    pub from: ChallengeRecord,
    pub to: ChallengeRecord,
    /// The maker's token, which must not have been revoked.
    pub token: TokenHash,
}

pub(crate) enum Removal {
    Done,
    Played,
    TokenRefused,
}

impl ChallengeStore {
    /// Returns false, having changed nothing, if it lost a race.
    pub async fn change(&self, change: ChallengeChange) -> Result<bool> {
        self.0.writer.write_across_games(change, |db, change| update(db, change).boxed()).await
    }

    pub async fn remove(&self, challenge: Uuid, token: TokenHash) -> Result<Removal> {
        self.0
            .writer
            .write((challenge, token), |db, (challenge, token)| {
                remove(db, *challenge, token).boxed()
            })
            .await
    }
}

async fn update(
    db: &mut Connection,
    ChallengeChange { from, to, token }: &ChallengeChange,
) -> sqlx::Result<bool> {
    if active_player(db, token).await?.is_none()
        || challenge(&mut *db, &from.mode, from.id).await?.as_ref() != Some(from)
    {
        return Ok(false);
    }
    let save = named!(
        query,
        "UPDATE challenges SET name = $name, entrants = $entrants, opens_at = $opens_at, closes_at = $closes_at, closed = $closed
         WHERE public_id = $id",
        id = to.id.to_string(),
        name = &to.name,
        entrants = to.stored_entrants(),
        opens_at = to.opens_at.micros(),
        closes_at = to.closes_at.micros(),
        closed = i64::from(to.is_closed),
    );
    save.execute(&mut *db).await?;
    // Its games show its name and its closing, and may be cached.
    let outdate = sql::query(
        "UPDATE games SET challenge_closes_at = $2, revision = $3
         WHERE public_id IN (SELECT game FROM challenge_games WHERE challenge = $1)",
    );
    outdate
        .bind(to.id.to_string())
        .bind(to.closes_at.micros())
        .bind(new_revision())
        .execute(db)
        .await
        .map(|_| true)
}

async fn remove(db: &mut Connection, challenge: Uuid, token: &TokenHash) -> sqlx::Result<Removal> {
    let played = sql::query("SELECT 1 FROM challenge_games WHERE challenge = $1 LIMIT 1");
    if active_player(db, token).await?.is_none() {
        Ok(Removal::TokenRefused)
    } else if played.bind(challenge.to_string()).fetch_optional(&mut *db).await?.is_some() {
        Ok(Removal::Played)
    } else {
        let delete = sql::query("DELETE FROM challenges WHERE public_id = $1");
        delete.bind(challenge.to_string()).execute(db).await.map(|_| Removal::Done)
    }
}
