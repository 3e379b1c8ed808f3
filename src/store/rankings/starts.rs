//! Counting the games that players start.
//!
//! A start lowers its player on every `proven` board of three periods, and moving them there would
//! nearly double the cost of creating a game. So creating only raises a count. The standings catch
//! up with the player's next result, in the background, or before such a board is read.

use std::collections::HashMap;

use futures_util::FutureExt;
use sqlx::Row as _;
use sqlx_macros::FromRow;
use uuid::Uuid;

use super::RankingStore;
use super::board::EMPTY_GAMES;
use super::checkpoints::{SPAN, update_crossed};
use crate::store::database::{Connection, Result, row, sql, with_rows};
use crate::store::records::{GameRecord, GameResult, PlayerKey, new_revision, periods_of};

/// More than one commit can add to a period, so that a reader always catches up.
const STARTS_FOR_A_READER: i64 = 100;
const STARTS_IN_THE_BACKGROUND: i64 = 15;

/// The boards of one mode and period.
#[derive(FromRow)]
struct Boards {
    mode: String,
    period: String,
}

row! {
    struct StartsRow<'a> {
        player_id: i64,
        mode: &'a str,
        period: String,
        started: i64,
        counted: i64,
    }
}

impl RankingStore {
    /// How many games of a challenge a player has started.
    pub async fn started_in(&self, player: PlayerKey, mode: &str, challenge: Uuid) -> Result<i64> {
        let query = sql::query_scalar(
            "SELECT started FROM starts WHERE player_id = $1 AND mode = $2 AND period = $3",
        );
        let query = query.bind(player.0).bind(mode).bind(challenge.to_string());
        Ok(query.fetch_optional(&self.0.reads()).await?.unwrap_or(0))
    }

    /// At most one short commit. Returns false once the standings reflect every start.
    pub async fn count_some_starts(&self) -> Result<bool> {
        let query =
            sql::query_as("SELECT mode, period FROM starts WHERE started <> counted LIMIT 1");
        let Some(boards) = query.fetch_optional(&self.0.reads()).await? else { return Ok(false) };
        self.catch_up(boards, STARTS_IN_THE_BACKGROUND).await.map(|_| true)
    }

    /// Brings a period's standings up to date with every start that was committed before this call.
    pub(super) async fn count_starts_of(&self, mode: &str, period: &str) -> Result<()> {
        let query = sql::query(
            "SELECT 1 FROM starts WHERE started <> counted AND mode = $1 AND period = $2 LIMIT 1",
        );
        let mut is_behind =
            query.bind(mode).bind(period).fetch_optional(&self.0.reports()).await?.is_some();
        while is_behind {
            let counted = self
                .catch_up(
                    Boards { mode: mode.to_owned(), period: period.to_owned() },
                    STARTS_FOR_A_READER,
                )
                .await?;
            is_behind = counted == STARTS_FOR_A_READER.unsigned_abs();
        }
        Ok(())
    }

    async fn catch_up(&self, boards: Boards, most: i64) -> Result<u64> {
        self.0
            .writer
            .write((boards, most), |db, (boards, most)| catch_up(db, boards, *most).boxed())
            .await
    }
}

/// Counts a new game, if it is ranked or of a challenge. Returns false, having changed nothing, if it
/// is not the player's next game of its challenge.
pub(in crate::store) async fn count_start(
    db: &mut Connection,
    player: PlayerKey,
    game: &GameRecord,
) -> sqlx::Result<bool> {
    let entry = game.challenge_game();
    if game.unranked.is_some() && entry.is_none() {
        return Ok(true);
    }
    let periods = periods_of(game.created_at, entry.map(|entry| entry.challenge));
    // In a challenge, the row to insert holds the game's number.
    let sql = match entry {
        None => {
            "INSERT INTO starts ({columns}) VALUES {values}
                 ON CONFLICT (player_id, mode, period) DO UPDATE SET started = starts.started + 1"
        }
        Some(_) => {
            "INSERT INTO starts ({columns}) VALUES {values}
                    ON CONFLICT (player_id, mode, period) DO UPDATE SET started = excluded.started
                    WHERE excluded.started = starts.started + 1"
        }
    };
    let started = entry.map_or(1, |entry| entry.number);
    let rows = periods.into_iter().map(|period| StartsRow {
        player_id: player.0,
        mode: &game.mode,
        period,
        started,
        counted: 0,
    });
    Ok(with_rows(db, sql, rows).execute(db).await?.rows_affected() > 0)
}

/// The player's count of starts in each period that a result is about to be recorded in.
pub(super) async fn settle(
    db: &mut Connection,
    result: &GameResult,
) -> sqlx::Result<HashMap<String, i64>> {
    let sql = "INSERT INTO starts ({columns}) VALUES {values}
               ON CONFLICT (player_id, mode, period) DO UPDATE SET counted = starts.started
               RETURNING period, started";
    let rows = result.periods().into_iter().map(|period| StartsRow {
        player_id: result.player.0,
        mode: &result.mode,
        period,
        started: 0,
        counted: 0,
    });
    let settled = with_rows(db, sql, rows).fetch_all(db).await?;
    settled.iter().map(|row| Ok((row.try_get("period")?, row.try_get("started")?))).collect()
}

/// The first `$3` players whose standings are behind, in the mode `$1` and the period `$2`.
macro_rules! with_due {
    () => {
        "WITH due AS (SELECT player_id, started FROM starts WHERE started <> counted AND mode = $1 AND period = $2
                      ORDER BY player_id LIMIT $3)"
    };
}

/// Those players' standings that change, with `$4` empty games added and halves rounded away from zero.
macro_rules! with_moved {
    () => {
        concat!(
            with_due!(),
            ", recounted AS (
                 SELECT s.player_id, s.board_id, proven AS before,
                     (2 * proven_total + CASE WHEN proven_total < 0 THEN -1 ELSE 1 END * (started + $4))
                         / (2 * (started + $4)) AS after
                 FROM due CROSS JOIN boards b CROSS JOIN standings s
                 WHERE b.mode = $1 AND b.period = $2 AND s.player_id = due.player_id AND s.board_id = b.id),
             moved AS (SELECT * FROM recounted WHERE after <> before)"
        )
    };
}

/// Returns how many players it brought up to date.
async fn catch_up(
    db: &mut Connection,
    Boards { mode, period }: &Boards,
    most: i64,
) -> sqlx::Result<u64> {
    // A page shows the count of starts, even where no value moves.
    let outdate = sql::query_scalar(
        "UPDATE boards SET revision = $3 WHERE mode = $1 AND period = $2 RETURNING players",
    );
    let sizes: Vec<i64> =
        outdate.bind(mode).bind(period).bind(new_revision()).fetch_all(&mut *db).await?;
    let move_checkpoints = sizes.iter().any(|&players| players > SPAN).then_some(concat!(
        with_moved!(),
        ", moves AS (SELECT board_id, CAST('proven' AS TEXT) AS ranked_by, before, after FROM moved)",
        update_crossed!()
    ));
    let move_sums = concat!(
        with_moved!(),
        " UPDATE boards SET sum_proven = sum_proven + shift, changes = changes + 1
          FROM (SELECT board_id, SUM(after - before) AS shift FROM moved GROUP BY board_id) AS shifts
          WHERE id = board_id"
    );
    let move_players = concat!(
        with_moved!(),
        " UPDATE standings SET proven = after, proven_changed_in = (SELECT changes FROM boards WHERE id = moved.board_id)
          FROM moved WHERE standings.player_id = moved.player_id AND standings.board_id = moved.board_id"
    );
    for sql in move_checkpoints.into_iter().chain([move_sums, move_players]) {
        sql::query(sql)
            .bind(mode)
            .bind(period)
            .bind(most)
            .bind(EMPTY_GAMES)
            .execute(&mut *db)
            .await?;
    }
    let note = concat!(
        with_due!(),
        " UPDATE starts SET counted = started
          WHERE mode = $1 AND period = $2 AND player_id IN (SELECT player_id FROM due)"
    );
    Ok(sql::query(note).bind(mode).bind(period).bind(most).execute(db).await?.rows_affected())
}
