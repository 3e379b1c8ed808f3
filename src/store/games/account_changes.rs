//! What a change to an account does to its games.

use sqlx::Executor;
use sqlx_macros::FromRow;

use super::discarding::{GAMES_A_STEP, discard_orphaned, is_kept};
use crate::engine::Seat;
use crate::store::cache_check::outdate_boards_and_finished_games;
use crate::store::database::{Connection, Db, sql};
use crate::store::records::{GameKey, PlayerKey, new_revision};

#[derive(FromRow)]
pub(crate) struct AbandonedSeat {
    #[sqlx(rename = "id")]
    pub game: GameKey,
    pub seat: Seat,
}

pub(in crate::store) async fn abandoned_seats(
    db: impl Executor<'_, Database = Db>,
    player: PlayerKey,
) -> sqlx::Result<Vec<AbandonedSeat>> {
    let query = sql::query_as(concat!(
        "SELECT id, seat FROM seats JOIN games ON id = game_id
         WHERE player_id = $1 AND finished_at IS NULL AND ",
        is_kept!(),
    ));
    query.bind(player.0).fetch_all(db).await
}

/// A suspended player's seats in unfinished games between people.
pub(in crate::store) async fn seats_among_people(
    db: impl Executor<'_, Database = Db>,
    player: PlayerKey,
) -> sqlx::Result<Vec<AbandonedSeat>> {
    let query = sql::query_as(
        "SELECT id, seat FROM seats JOIN games ON id = game_id
         WHERE player_id = $1 AND finished_at IS NULL AND turn_seconds IS NOT NULL",
    );
    query.bind(player.0).fetch_all(db).await
}

/// Invalidates the cached copies of a player's games and boards, which hold their name and shares.
pub(in crate::store) async fn outdate_cached_details(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sql::query(
        "UPDATE games SET details_revision = $2
         WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1 AND finished_at IS NULL)",
    );
    query.bind(player.0).bind(new_revision()).execute(&mut *db).await?;
    outdate_boards_and_finished_games(db).await
}

pub(in crate::store) async fn revoke_shares(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sql::query(
        "UPDATE seats SET share_token = NULL WHERE player_id = $1 AND share_token IS NOT NULL",
    );
    if query.bind(player.0).execute(&mut *db).await?.rows_affected() > 0 {
        outdate_cached_details(db, player).await?;
    }
    Ok(())
}

/// Invalidates an erased or suspended player's unfinished games. Those that they host leave the lobby, and those
/// left with no player lose their deadlines.
pub(in crate::store) async fn close_orphaned_games(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let outdate = sql::query(
        "UPDATE games SET revision = $2
         WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1 AND finished_at IS NULL)",
    );
    outdate.bind(player.0).bind(new_revision()).execute(&mut *db).await?;
    let unlist = "UPDATE games SET listed = 0 WHERE listed = 1 AND id IN (
        SELECT game_id FROM seats WHERE player_id = $1 AND finished_at IS NULL AND seat = 0)";
    let stop_clock = concat!(
        "UPDATE games SET deadline = NULL
         WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1 AND finished_at IS NULL)
           AND deadline IS NOT NULL AND NOT ",
        is_kept!(),
    );
    for sql in [unlist, stop_clock] {
        sql::query(sql).bind(player.0).execute(&mut *db).await?;
    }
    Ok(())
}

/// Gives up the reserved seats that an erased guest has taken in waiting games, so that they can be declined.
pub(in crate::store) async fn vacate_reserved_seats(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sql::query(
        "UPDATE seats SET player_id = NULL, deleted = 0
         WHERE player_id = $1 AND finished_at IS NULL AND reserved_for = player_id AND declined = 0
           AND EXISTS (SELECT 1 FROM games g WHERE g.id = game_id AND status = 'waiting' AND host <> seat)",
    );
    query.bind(player.0).execute(db).await.map(drop)
}

/// Takes an erased player out of a few of their games. Returns false once they are in none.
pub(in crate::store) async fn leave_some_games(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<bool> {
    let query = sql::query_scalar(
        "UPDATE seats SET player_id = NULL
         WHERE (game_id, seat) IN (SELECT game_id, seat FROM seats WHERE player_id = $1 LIMIT $2)
         RETURNING game_id",
    );
    let games = query.bind(player.0).bind(GAMES_A_STEP).fetch_all(&mut *db).await?;
    let games: Vec<GameKey> = games.into_iter().map(GameKey).collect();
    if games.is_empty() {
        return Ok(false);
    }
    discard_orphaned(db, &games).await.map(|()| true)
}
