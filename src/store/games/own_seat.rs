//! What a player does with a save of their own: naming, sharing and deleting it.
//!
//! None of it reads the game, so it works on a damaged one.

use futures_util::FutureExt;
use sqlx::any::AnyQueryResult;
use uuid::Uuid;

use super::discarding::{discard_orphaned, keep_for_review};
use super::{GameStore, storage};
use crate::store::database::{Connection, Result, Topic, WriteScope, sql};
use crate::store::records::{GameKey, LastSeen, PlayerKey, TokenHash, new_revision};
use crate::time::Time;

/// A game that a player had when it was looked up. A write gives `None` if they no longer have it.
#[derive(Clone, Copy)]
pub(crate) struct OwnSeat {
    game: GameKey,
    id: Uuid,
    player: PlayerKey,
    token: TokenHash,
}

pub(crate) struct Label {
    pub text: String,
    pub for_searching: String,
}

/// Updates the seat in the game `$1` of the player who has the token `$2`.
macro_rules! update_own_seat {
    ($changes:literal $(, $returning:literal)?) => {
        concat!(
            "UPDATE seats SET ",
            $changes,
            " WHERE game_id = $1 AND deleted = 0
                AND player_id = (SELECT player_id FROM tokens WHERE hash = $2 AND suspended = 0) ",
            $($returning)?
        )
    };
}

impl OwnSeat {
    fn scope(self) -> WriteScope {
        WriteScope::general(Some(self.game))
            .notifying([Topic::Game(self.id), Topic::GamesOf(self.player)])
    }
}

impl GameStore {
    pub async fn own_seat(
        &self,
        player: PlayerKey,
        token: TokenHash,
        mode: &str,
        id: Uuid,
    ) -> Result<Option<OwnSeat>> {
        let query = sql::query_scalar(
            "SELECT id FROM games JOIN seats ON game_id = id
             WHERE public_id = $1 AND mode = $2 AND player_id = $3 AND deleted = 0",
        );
        let query = query.bind(id.to_string()).bind(mode).bind(player.0);
        let game = query.fetch_optional(&self.0.reads()).await?;
        Ok(game.map(|key| OwnSeat { game: GameKey(key), id, player, token }))
    }

    /// With `expected`, it also gives `None` unless the game is still as it was seen.
    pub async fn set_label(
        &self,
        seat: OwnSeat,
        label: Option<Label>,
        expected: Option<LastSeen>,
    ) -> Result<Option<()>> {
        let (writer, input) = (&self.0.writer, (seat, label, expected));
        let labelled = writer.write_with(seat.scope(), input, |db, (seat, label, expected)| {
            set_label(db, seat, label.as_ref(), expected.as_ref()).boxed()
        });
        labelled.await
    }

    /// Returns the seat's share token, which is `fresh` unless it had one.
    pub async fn share(&self, seat: OwnSeat, fresh: String) -> Result<Option<String>> {
        let (writer, input) = (&self.0.writer, (seat, fresh));
        writer
            .write_with(seat.scope(), input, |db, (seat, fresh)| share(db, seat, fresh).boxed())
            .await
    }

    pub async fn stop_sharing(&self, seat: OwnSeat) -> Result<Option<()>> {
        self.0
            .writer
            .write_with(seat.scope(), seat, |db, seat| stop_sharing(db, seat).boxed())
            .await
    }

    /// Deletes the game for this player, and discards it if no other player has it.
    pub async fn delete(&self, seat: OwnSeat, now: Time) -> Result<Option<()>> {
        self.0
            .writer
            .write_with(seat.scope(), (seat, now), |db, (seat, now)| delete(db, seat, *now).boxed())
            .await
    }
}

async fn set_label(
    db: &mut Connection,
    seat: &OwnSeat,
    label: Option<&Label>,
    expected: Option<&LastSeen>,
) -> sqlx::Result<Option<()>> {
    if let Some(seen) = expected {
        let query = sql::query(
            "SELECT 1 FROM games JOIN seats ON game_id = id
             WHERE id = $1 AND player_id = $2 AND revision = $3 AND label IS NOT DISTINCT FROM $4",
        );
        let query =
            query.bind(seat.game.0).bind(seat.player.0).bind(seen.revision).bind(&seen.label);
        if query.fetch_optional(&mut *db).await?.is_none() {
            return Ok(None);
        }
    }
    let query = sql::query(update_own_seat!("label = $3, search_label = $4"))
        .bind(seat.game.0)
        .bind(&seat.token[..]);
    let labelled = query
        .bind(label.map(|label| &label.text))
        .bind(label.map(|label| &label.for_searching))
        .execute(&mut *db)
        .await?;
    outdate_details(db, seat).await?;
    Ok(if_any(&labelled))
}

async fn share(db: &mut Connection, seat: &OwnSeat, fresh: &str) -> sqlx::Result<Option<String>> {
    outdate_details(db, seat).await?;
    let sql = update_own_seat!("share_token = COALESCE(share_token, $3)", "RETURNING share_token");
    sql::query_scalar(sql)
        .bind(seat.game.0)
        .bind(&seat.token[..])
        .bind(fresh)
        .fetch_optional(db)
        .await
}

async fn stop_sharing(db: &mut Connection, seat: &OwnSeat) -> sqlx::Result<Option<()>> {
    outdate_details(db, seat).await?;
    let query = sql::query(update_own_seat!("share_token = NULL"));
    Ok(if_any(&query.bind(seat.game.0).bind(&seat.token[..]).execute(db).await?))
}

async fn outdate_details(db: &mut Connection, seat: &OwnSeat) -> sqlx::Result<()> {
    let outdate = sql::query("UPDATE games SET details_revision = $2 WHERE id = $1");
    outdate.bind(seat.game.0).bind(new_revision()).execute(db).await.map(drop)
}

async fn delete(db: &mut Connection, seat: &OwnSeat, now: Time) -> sqlx::Result<Option<()>> {
    let sql = update_own_seat!(
        "deleted = 1, label = NULL, search_label = NULL, share_token = NULL, creation_key = NULL"
    );
    let deleted = sql::query(sql).bind(seat.game.0).bind(&seat.token[..]).execute(&mut *db).await?;
    if deleted.rows_affected() > 0 {
        storage::refund(db, seat.game, seat.player).await?;
    }
    // A game that its host could not quit, since it is damaged, must still leave the lobby.
    let outdate = sql::query(
        "UPDATE games SET revision = $2, listed = CASE
             WHEN EXISTS (SELECT 1 FROM seats WHERE game_id = $1 AND seat = 0 AND deleted = 0)
             THEN listed ELSE 0 END
         WHERE id = $1",
    );
    outdate.bind(seat.game.0).bind(new_revision()).execute(&mut *db).await?;
    if !keep_for_review(db, seat.game, seat.player, now).await? {
        discard_orphaned(db, &[seat.game]).await?;
    }
    Ok(if_any(&deleted))
}

fn if_any(changed: &AnyQueryResult) -> Option<()> {
    (changed.rows_affected() > 0).then_some(())
}
