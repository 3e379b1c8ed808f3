//! Recording results. Standings are kept in the same commit, so no read ever scans the results.

use std::collections::HashMap;

use sqlx::FromRow;

use crate::engine::{Outcome, Thousandths};
use crate::store::database::{Connection, with_rows};
use crate::store::records::{GameResult, PlayerKey};
use crate::time::Period;

/// One player's results on one board, summed up. Values are in thousandths.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, FromRow)]
pub(crate) struct Standing {
    pub games: i64,
    pub wins: i64,
    pub draws: i64,
    pub total: i64,
    pub best: i64,
    pub average: i64,
}

impl Standing {
    pub(in crate::store) fn with(self, outcome: Outcome, value: Thousandths) -> Self {
        let (games, total) = (self.games + 1, self.total + value.0);
        Self {
            games,
            wins: self.wins + i64::from(outcome == Outcome::Win),
            draws: self.draws + i64::from(outcome == Outcome::Draw),
            total,
            best: if self.games == 0 { value.0 } else { self.best.max(value.0) },
            average: Thousandths::parts(total).divided_among(games).unwrap_or_default().0,
        }
    }
}

/// A board within a mode.
type PeriodAndMetric = (String, String);

#[derive(FromRow)]
struct StandingRow {
    period: String,
    metric: String,
    #[sqlx(flatten)]
    standing: Standing,
}

struct Change {
    board: PeriodAndMetric,
    before: Standing,
    after: Standing,
}

pub(in crate::store) async fn record(db: &mut Connection, result: &GameResult) -> sqlx::Result<()> {
    insert_result(db, result).await?;
    let periods = Period::EACH.map(|period| period.containing(result.at));
    let standings = standings_before(db, result, &periods).await?;
    let mut changes = Vec::new();
    for period in periods {
        for (metric, value) in result.metrics() {
            let board = (period.clone(), metric.to_owned());
            let before = standings.get(&board).copied().unwrap_or_default();
            changes.push(Change { board, before, after: before.with(result.outcome, value) });
        }
    }
    let board_keys = update_boards(db, &result.mode, &changes).await?;
    update_standings(db, result.player, &changes, &board_keys).await
}

/// Takes a player's standings out of the boards' sums, and deletes them.
pub(in crate::store) async fn withdraw(db: &mut Connection, player: PlayerKey) -> sqlx::Result<()> {
    let query = sqlx::query(
        "UPDATE boards SET players = players - 1, games = boards.games - s.games,
             sum_total = sum_total - total, sum_best = sum_best - best, sum_average = sum_average - average
         FROM standings s WHERE s.player_id = $1 AND s.board_id = boards.id",
    );
    query.bind(player.0).execute(&mut *db).await?;
    sqlx::query("DELETE FROM standings WHERE player_id = $1")
        .bind(player.0)
        .execute(db)
        .await
        .map(drop)
}

async fn insert_result(db: &mut Connection, result: &GameResult) -> sqlx::Result<()> {
    let stats = serde_json::to_string(&result.stats).map_err(|e| sqlx::Error::Encode(e.into()))?;
    let query = sqlx::query(
        "INSERT INTO results (game_id, seat, player_id, mode, outcome, score, stats, recorded_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    );
    let query = query.bind(result.game.0).bind(i64::from(result.seat)).bind(result.player.0);
    let query = query.bind(&result.mode).bind(<&str>::from(result.outcome)).bind(result.score.0);
    query.bind(stats).bind(result.at.micros()).execute(db).await.map(drop)
}

async fn standings_before(
    db: &mut Connection,
    result: &GameResult,
    [all, month, week]: &[String; 3],
) -> sqlx::Result<HashMap<PeriodAndMetric, Standing>> {
    let query = sqlx::query_as(
        "SELECT period, metric, s.games, wins, draws, total, best, average
         FROM boards b JOIN standings s ON s.board_id = b.id AND s.player_id = $1
         WHERE mode = $2 AND period IN ($3, $4, $5)",
    );
    let query = query.bind(result.player.0).bind(&result.mode).bind(all).bind(month).bind(week);
    let rows: Vec<StandingRow> = query.fetch_all(db).await?;
    Ok(rows.into_iter().map(|row| ((row.period, row.metric), row.standing)).collect())
}

/// Moves each board's sums by the change in the player's standing, and returns the boards' keys.
async fn update_boards(
    db: &mut Connection,
    mode: &str,
    changes: &[Change],
) -> sqlx::Result<HashMap<PeriodAndMetric, i64>> {
    let sql = "
        INSERT INTO boards (mode, period, metric, players, games, sum_total, sum_best, sum_average)
        VALUES {values}
        ON CONFLICT (mode, period, metric) DO UPDATE SET
            players = boards.players + excluded.players, games = boards.games + excluded.games,
            sum_total = boards.sum_total + excluded.sum_total,
            sum_best = boards.sum_best + excluded.sum_best,
            sum_average = boards.sum_average + excluded.sum_average
        RETURNING period, metric, id";
    let mut query = sqlx::query_as(with_rows(db, sql, changes.len(), 8));
    for Change { board: (period, metric), before, after } in changes {
        query = query.bind(mode).bind(period).bind(metric).bind(i64::from(before.games == 0));
        query = query.bind(after.games - before.games).bind(after.total - before.total);
        query = query.bind(after.best - before.best).bind(after.average - before.average);
    }
    let rows: Vec<(String, String, i64)> = query.fetch_all(db).await?;
    Ok(rows.into_iter().map(|(period, metric, key)| ((period, metric), key)).collect())
}

async fn update_standings(
    db: &mut Connection,
    player: PlayerKey,
    changes: &[Change],
    board_keys: &HashMap<PeriodAndMetric, i64>,
) -> sqlx::Result<()> {
    let sql = "
        INSERT INTO standings (player_id, board_id, games, wins, draws, total, best, average)
        VALUES {values}
        ON CONFLICT (player_id, board_id) DO UPDATE SET
            games = excluded.games, wins = excluded.wins, draws = excluded.draws,
            total = excluded.total, best = excluded.best, average = excluded.average";
    let mut query = sqlx::query(with_rows(db, sql, changes.len(), 8));
    for Change { board, after, .. } in changes {
        query = query.bind(player.0).bind(board_keys.get(board));
        query = query.bind(after.games).bind(after.wins).bind(after.draws);
        query = query.bind(after.total).bind(after.best).bind(after.average);
    }
    query.execute(db).await.map(drop)
}
