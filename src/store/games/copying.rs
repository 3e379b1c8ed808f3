//! Adding a game that comes with a past.
//!
//! Its log is written a little in each commit, so that no one waits on it. Only the last commit
//! gives it seats, and until then it is no one's, and is cleared away if it is never finished.

use std::sync::Arc;

use futures_util::FutureExt;

use super::commit::update_seats;
use super::create::{insert_row, insert_seats, obstacle_to};
use super::{Creation, GameStore, NewGame, log};
use crate::store::database::{Connection, Result, Topic};
use crate::store::records::{GameKey, TurnRecord};

const TURNS_A_STEP: u8 = 100;
/// Far longer than any request may take.
const SECONDS_TO_FINISH: u32 = 60 * 60;

/// The log of a new game, from version 1 to the one that it is at.
pub(crate) enum Past {
    SameAs(GameKey),
    Given(Vec<TurnRecord>),
}

impl GameStore {
    /// `None` if the game whose past it was to share has been thrown out meanwhile, or it has itself.
    pub async fn add_copy(&self, new: NewGame, past: Past) -> Result<Option<Creation>> {
        let (new, writer) = (Arc::new(new), &self.0.writer);
        let copy = match writer.write(new.clone(), |db, new| begin(db, new).boxed()).await? {
            Creation::Created(key) => key,
            obstacle => return Ok(Some(obstacle)),
        };
        match past {
            Past::Given(turns) => self.append_in_steps(copy, turns).await?,
            Past::SameAs(parent) => {
                if !self.copy_in_steps(parent, copy, new.record.version).await? {
                    return Ok(None);
                }
            }
        }
        let news = (Some(copy), Topic::of(&new.record).collect());
        writer
            .write_and_announce(news, (copy, new), |db, (copy, new)| finish(db, *copy, new).boxed())
            .await
    }

    async fn append_in_steps(&self, game: GameKey, turns: Vec<TurnRecord>) -> Result<()> {
        let mut turns = turns.into_iter().peekable();
        while turns.peek().is_some() {
            let step: Vec<_> = turns.by_ref().take(TURNS_A_STEP.into()).collect();
            let written = self.0.writer.write((game, step), |db, (game, step)| {
                let rows: Vec<_> = step.iter().map(|turn| (*game, turn, None)).collect();
                async move { log::append(db, &rows).await }.boxed()
            });
            written.await?;
        }
        Ok(())
    }

    /// Says whether all the turns were there to copy.
    async fn copy_in_steps(&self, from: GameKey, to: GameKey, last: i64) -> Result<bool> {
        for above in (0..last).step_by(TURNS_A_STEP.into()) {
            let upto = last.min(above + i64::from(TURNS_A_STEP));
            let copied = self.0.writer.write([to.0, from.0, above, upto], |db, parameters| {
                let query = sqlx::query(
                    "INSERT INTO turns (game_id, version, kind, seat, player_id, played_at, format, entry)
                     SELECT $1, version, kind, seat, player_id, played_at, format, entry
                     FROM turns WHERE game_id = $2 AND version > $3 AND version <= $4",
                );
                parameters.iter().fold(query, sqlx::query::Query::bind).execute(db).boxed()
            });
            if copied.await?.rows_affected() != upto.abs_diff(above) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

async fn begin(db: &mut Connection, new: &NewGame) -> sqlx::Result<Creation> {
    if let Some(obstacle) = obstacle_to(db, new).await? {
        return Ok(obstacle);
    }
    let clear_at = new.record.created_at.plus_seconds(SECONDS_TO_FINISH);
    insert_row(db, new, Some(clear_at)).await.map(Creation::Created)
}

async fn finish(
    db: &mut Connection,
    copy: GameKey,
    new: &NewGame,
) -> sqlx::Result<Option<Creation>> {
    if let Some(obstacle) = obstacle_to(db, new).await? {
        return Ok(Some(obstacle));
    }
    let keep = sqlx::query("UPDATE games SET clear_at = NULL WHERE id = $1 AND clear_at > 0");
    if keep.bind(copy.0).execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(None);
    }
    insert_seats(db, copy, new).await?;
    update_seats(db, copy, &new.record).await?;
    Ok(Some(Creation::Created(copy)))
}
