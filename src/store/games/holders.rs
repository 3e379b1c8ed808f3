//! What a change to an account does to its games.

use crate::store::database::Connection;
use crate::store::records::PlayerKey;

/// A cached game holds its players' names.
pub(in crate::store) async fn outdate_cached_games(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE games SET revision = revision + 1
         WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1 AND finished_at IS NULL)",
    );
    query.bind(player.0).execute(db).await.map(drop)
}

/// Deletes each of a player's games in which no other player has a seat.
pub(in crate::store) async fn delete_solo_games(
    db: &mut Connection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "DELETE FROM games WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1)
           AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND player_id <> $1)",
    );
    query.bind(player.0).execute(db).await.map(drop)
}
