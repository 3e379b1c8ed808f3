//! Ratings, and the sums of their board.

use sqlx::{Executor, FromRow};

use super::RankingStore;
use super::board::{RATED, RATING};
use crate::store::database::{Connection, Db, Result};
use crate::store::records::{GameRecord, PlayerKey, Rating, RatingMove};

#[derive(FromRow)]
pub(crate) struct SeatRating {
    #[sqlx(try_from = "i64")]
    pub seat: u8,
    #[sqlx(flatten)]
    pub rating: Rating,
}

impl RankingStore {
    /// The ratings of a game's people, erased ones included.
    pub async fn ratings_in(&self, game: &GameRecord) -> Result<Vec<SeatRating>> {
        let query = sqlx::query_as(
            "SELECT seat, r.* FROM seats s JOIN ratings r ON r.player_id = s.player_id WHERE game_id = $1 AND mode = $2",
        );
        Ok(query.bind(game.key.0).bind(&game.mode).fetch_all(&self.0.reads()).await?)
    }
}

pub(in crate::store) async fn rating_of(
    db: impl Executor<'_, Database = Db>,
    player: PlayerKey,
    mode: &str,
) -> sqlx::Result<Option<Rating>> {
    let query = sqlx::query_as("SELECT * FROM ratings WHERE player_id = $1 AND mode = $2");
    query.bind(player.0).bind(mode).fetch_optional(db).await
}

pub(in crate::store) async fn rate(
    db: &mut Connection,
    mode: &str,
    moved: &RatingMove,
) -> sqlx::Result<()> {
    let &RatingMove { player, before, after } = moved;
    let sums = sqlx::query_as(
        "INSERT INTO boards (mode, period, metric, players, games, sum_total, sum_best, sum_average)
         VALUES ($1, $2, $3, $4, 1, 0, 0, $5)
         ON CONFLICT (mode, period, metric) DO UPDATE SET players = boards.players + excluded.players,
             games = boards.games + 1, sum_average = boards.sum_average + excluded.sum_average, changes = boards.changes + 1
         RETURNING id, changes",
    );
    let sums = sums.bind(mode).bind(RATED).bind(RATING).bind(i64::from(before.is_none()));
    let (board, change): (i64, i64) =
        sums.bind(after.value() - before.map_or(0, Rating::value)).fetch_one(&mut *db).await?;
    let own = sqlx::query(
        "INSERT INTO ratings (player_id, mode, board_id, games, wins, rating, deviation, volatility, value, changed_in)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
         ON CONFLICT (player_id, mode) DO UPDATE SET games = excluded.games, wins = excluded.wins,
             rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
             value = excluded.value, changed_in = excluded.changed_in",
    );
    let numbers = [
        board,
        after.games,
        after.wins,
        after.rating,
        after.deviation,
        after.volatility,
        after.value(),
        change,
    ];
    numbers
        .into_iter()
        .fold(own.bind(player.0).bind(mode), sqlx::query::Query::bind)
        .execute(db)
        .await
        .map(drop)
}
