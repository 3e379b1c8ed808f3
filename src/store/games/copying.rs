//! Adding a game that comes with a log: a fork or an import.
//!
//! The log is written in many small commits, so that no other write waits long. Only the last commit
//! adds the seats. Until then the game belongs to no one, and it is deleted if it is never finished.

use std::sync::Arc;

use futures_util::FutureExt;
use uuid::Uuid;

use super::create::obstacle_to;
use super::log::NewTurn;
use super::rows::{insert_game_row, insert_seats, update_seats};
use super::{Creation, GameStore, NewGame, log, storage};
use crate::store::database::{Connection, Result, Topic, WriteScope, sql};
use crate::store::records::{GameKey, GameRecord, TurnRecord};

const TURNS_A_STEP: u8 = 100;
/// Far longer than any request may take.
const SECONDS_TO_FINISH: u32 = 60 * 60;

/// The log of a new game, from version 1 to the one that it is at.
pub(crate) enum Past {
    SameAs(Uuid),
    Given(Vec<TurnRecord>),
}

/// The part of a parent's log that one commit copies.
struct Step {
    parent: Uuid,
    copy: Uuid,
    above: i64,
    upto: i64,
}

impl GameStore {
    /// `None` if the parent game, or the copy itself, has been discarded meanwhile.
    ///
    /// Each step finds its games by their public ids, since a restore may give a row key to another.
    pub async fn add_copy(&self, new: NewGame, past: Past) -> Result<Option<Creation>> {
        let (new, writer) = (Arc::new(new), &self.0.writer);
        let key = match writer.write(new.clone(), |db, new| begin(db, new).boxed()).await? {
            Creation::Created(key) => key,
            obstacle => return Ok(Some(obstacle)),
        };
        match past {
            Past::Given(turns) => self.append_in_steps(new.record.id, turns).await?,
            Past::SameAs(parent) => self.copy_in_steps(parent, &new.record).await?,
        }
        let scope = WriteScope::general(Some(key)).notifying(Topic::of(&new.record));
        writer.write_with(scope, new, |db, new| finish(db, new).boxed()).await
    }

    async fn append_in_steps(&self, copy: Uuid, turns: Vec<TurnRecord>) -> Result<()> {
        let mut turns = turns.into_iter().peekable();
        while turns.peek().is_some() {
            let step: Vec<_> = turns.by_ref().take(TURNS_A_STEP.into()).collect();
            self.0
                .writer
                .write((copy, step), |db, (copy, step)| append(db, *copy, step).boxed())
                .await?;
        }
        Ok(())
    }

    async fn copy_in_steps(&self, parent: Uuid, copy: &GameRecord) -> Result<()> {
        for above in (0..copy.version).step_by(TURNS_A_STEP.into()) {
            let upto = copy.version.min(above + i64::from(TURNS_A_STEP));
            let step = Step { parent, copy: copy.id, above, upto };
            self.0.writer.write(step, |db, step| copy_turns(db, step).boxed()).await?;
        }
        Ok(())
    }
}

async fn begin(db: &mut Connection, new: &NewGame) -> sqlx::Result<Creation> {
    if let Some(obstacle) = obstacle_to(db, new).await? {
        return Ok(obstacle);
    }
    let clear_at = new.record.created_at.plus_seconds(SECONDS_TO_FINISH);
    insert_game_row(db, &new.record, &new.state, Some(clear_at)).await.map(Creation::Created)
}

/// The key of a copy that is still being written.
async fn unfinished(db: &mut Connection, copy: Uuid) -> sqlx::Result<Option<GameKey>> {
    let query = sql::query_scalar("SELECT id FROM games WHERE public_id = $1 AND clear_at > 0");
    Ok(query.bind(copy.to_string()).fetch_optional(db).await?.map(GameKey))
}

async fn append(db: &mut Connection, copy: Uuid, turns: &[TurnRecord]) -> sqlx::Result<()> {
    let Some(key) = unfinished(db, copy).await? else { return Ok(()) };
    let (Some(first), Some(last)) = (turns.first(), turns.last()) else { return Ok(()) };
    log::append(
        db,
        &turns
            .iter()
            .map(|turn| NewTurn { game: key, turn, idempotency_key: None })
            .collect::<Vec<_>>(),
    )
    .await?;
    storage::count_copied(db, key, first.version - 1, last.version).await
}

async fn copy_turns(db: &mut Connection, step: &Step) -> sqlx::Result<()> {
    let Some(key) = unfinished(db, step.copy).await? else { return Ok(()) };
    let query = sql::query(
        "INSERT INTO turns (game_id, version, kind, seat, player_id, played_at, format, entry)
         SELECT $1, version, kind, seat, player_id, played_at, format, entry FROM turns
         WHERE game_id = (SELECT id FROM games WHERE public_id = $2) AND version > $3 AND version <= $4",
    );
    let query = query.bind(key.0).bind(step.parent.to_string());
    query.bind(step.above).bind(step.upto).execute(&mut *db).await?;
    storage::count_copied(db, key, step.above, step.upto).await
}

/// Adds the copy's seats if all its turns are there. Otherwise it is marked for deletion at once.
async fn finish(db: &mut Connection, new: &NewGame) -> sqlx::Result<Option<Creation>> {
    let Some(key) = unfinished(db, new.record.id).await? else { return Ok(None) };
    let count = sql::query_scalar("SELECT COUNT(*) FROM turns WHERE game_id = $1").bind(key.0);
    let turns: i64 = count.fetch_one(&mut *db).await?;
    let obstacle = obstacle_to(db, new).await?;
    let is_kept = obstacle.is_none() && turns == new.record.version;
    let settle = sql::query("UPDATE games SET clear_at = $2 WHERE id = $1").bind(key.0);
    settle.bind((!is_kept).then_some(0_i64)).execute(&mut *db).await?;
    if !is_kept {
        return Ok(obstacle);
    }
    insert_seats(db, key, &new.record, new.idempotency_key.as_deref()).await?;
    update_seats(db, key, &new.record).await?;
    Ok(Some(Creation::Created(key)))
}
