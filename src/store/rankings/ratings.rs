//! Ratings, and the sums of their board.

use sqlx::Executor;
use sqlx_macros::FromRow;

use super::RankingStore;
use super::board::{RATED, RATING};
use super::checkpoints::{self, ABSENT, Move, Order};
use super::sums::{self, BoardChange};
use crate::engine::Seat;
use crate::store::database::{Connection, Db, Result, row, sql, with_rows};
use crate::store::records::{GameRecord, PlayerKey, Rating, RatingMove, new_revision};
use crate::time::Time;

#[derive(FromRow)]
pub(crate) struct SeatRating {
    pub seat: Seat,
    #[sqlx(flatten)]
    pub rating: Rating,
}

#[derive(FromRow)]
pub(crate) struct ModeRating {
    #[sqlx(rename = "player_id")]
    pub player: PlayerKey,
    pub mode: String,
    #[sqlx(flatten)]
    pub rating: Rating,
}

impl RankingStore {
    pub async fn ratings_of(&self, player: PlayerKey) -> Result<Vec<ModeRating>> {
        let query = sql::query_as("SELECT * FROM ratings WHERE player_id = $1 ORDER BY mode");
        Ok(query.bind(player.0).fetch_all(&self.0.reads()).await?)
    }

    /// Some of the ratings whose deviation is due to grow.
    pub async fn ratings_to_age(&self, now: Time) -> Result<Vec<ModeRating>> {
        let query = sql::query_as("SELECT * FROM ratings WHERE ages_at <= $1 LIMIT 50");
        Ok(query.bind(now.micros()).fetch_all(&self.0.reads()).await?)
    }

    /// Saves each move, by mode, unless a game or another server has changed that rating since it was read.
    pub async fn move_ratings(&self, moves: Vec<(String, RatingMove)>) -> Result<()> {
        let saved = self.0.writer.write(moves, |db, moves| {
            Box::pin(async move {
                for (mode, moved) in moves {
                    if rating_of(&mut *db, moved.player, mode).await? == moved.before {
                        rate(db, mode, moved).await?;
                    }
                }
                Ok(())
            })
        });
        saved.await
    }

    /// The ratings of a game's people, erased ones included.
    pub async fn ratings_in(&self, game: &GameRecord) -> Result<Vec<SeatRating>> {
        let query = sql::query_as(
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
    let query = sql::query_as("SELECT * FROM ratings WHERE player_id = $1 AND mode = $2");
    query.bind(player.0).bind(mode).fetch_optional(db).await
}

row! {
    struct RatingRow<'a> {
        player_id: i64,
        mode: &'a str,
        board_id: Option<i64>,
        games: i64,
        wins: i64,
        rating: i64,
        deviation: i64,
        volatility: i64,
        ages_at: Option<i64>,
        value: i64,
        changed_in: i64,
        program: i64,
    }
}

pub(in crate::store) async fn rate(
    db: &mut Connection,
    mode: &str,
    moved: &RatingMove,
) -> sqlx::Result<()> {
    let &RatingMove { player, before, after } = moved;
    // A suspended or erased player's rating moves, but stays off the board.
    let shown =
        sql::query_as("SELECT (1 - suspended) * (1 - erased), program FROM players WHERE id = $1");
    let (shown, program): (i64, i64) = shown.bind(player.0).fetch_one(&mut *db).await?;
    let change = BoardChange {
        mode,
        period: RATED,
        metric: RATING,
        players: shown * i64::from(before.is_none()),
        carried_players: 0,
        games: shown * (after.games - before.map_or(0, |before| before.games)),
        sum_total: 0,
        sum_best: 0,
        sum_average: shown * (after.value() - before.map_or(0, Rating::value)),
        sum_proven: 0,
        revision: new_revision(),
    };
    let board = sums::update(db, vec![change]).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
    if shown == 1 && board.may_have_checkpoints() {
        let (before, after) = (before.map_or(ABSENT, Rating::value), after.value());
        let moved = Move { board_id: board.id, ranked_by: Order::RATING.name, before, after };
        checkpoints::update(db, vec![moved]).await?;
    }
    let row = RatingRow {
        player_id: player.0,
        mode,
        board_id: (shown == 1).then_some(board.id),
        games: after.games,
        wins: after.wins,
        rating: after.rating,
        deviation: after.deviation,
        volatility: after.volatility,
        ages_at: after.ages_at,
        value: after.value(),
        changed_in: board.changes,
        program,
    };
    let sql = "
        INSERT INTO ratings ({columns}) VALUES {values}
        ON CONFLICT (player_id, mode) DO UPDATE SET games = excluded.games, wins = excluded.wins,
            rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
            ages_at = excluded.ages_at, value = excluded.value, changed_in = excluded.changed_in";
    with_rows(db, sql, [row]).execute(db).await.map(drop)
}
