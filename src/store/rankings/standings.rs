//! Recording results. Standings are kept in the same commit, so no read ever scans the results.

use std::collections::HashMap;

use sqlx_macros::FromRow;

use super::board::EMPTY_GAMES;
use super::checkpoints::{self, ABSENT, Move, Order};
use super::sums::{self, BoardChange, ChangedBoard};
use super::{results, starts};
use crate::engine::{Outcome, Thousandths};
use crate::store::database::{Connection, row, sql, with_rows};
use crate::store::records::{GameKey, GameResult, PlayerKey, new_revision};

/// One player's results on one board, summed up. Values are in thousandths.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, FromRow)]
pub(crate) struct Standing {
    pub games: i64,
    pub wins: i64,
    pub draws: i64,
    pub total: i64,
    pub best: i64,
    pub average: i64,
    /// Those of `games` and of `wins` that were started in an earlier period.
    pub carried_games: i64,
    pub carried_wins: i64,
    /// The total, less what was carried over, or forfeited by quitting.
    pub proven_total: i64,
    pub proven: i64,
}

impl Standing {
    /// Adds one result's value of a metric. [`Standing::proving`] must be called next.
    pub(in crate::store) fn with(
        self,
        result: &GameResult,
        is_carried: bool,
        metric: &str,
        value: Thousandths,
    ) -> Self {
        let (games, total) = (self.games + 1, self.total + value.0);
        let is_forfeited = result.forfeited.iter().any(|forfeited| forfeited == metric);
        let is_win = result.outcome == Outcome::Win;
        Self {
            games,
            wins: self.wins + i64::from(is_win),
            carried_games: self.carried_games + i64::from(is_carried),
            carried_wins: self.carried_wins + i64::from(is_carried && is_win),
            draws: self.draws + i64::from(result.outcome == Outcome::Draw),
            total,
            best: if self.games == 0 { value.0 } else { self.best.max(value.0) },
            average: share(total, games),
            proven_total: self.proven_total + if is_carried || is_forfeited { 0 } else { value.0 },
            ..self
        }
    }

    pub(in crate::store) fn proving(self, started: i64) -> Self {
        Self { proven: share(self.proven_total, started + EMPTY_GAMES), ..self }
    }

    fn is_all_carried(self) -> bool {
        self.games > 0 && self.games == self.carried_games
    }
}

fn share(total: i64, games: i64) -> i64 {
    Thousandths::parts(total).divided_among(games).unwrap_or_default().0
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

pub(in crate::store) async fn record(
    db: &mut Connection,
    game: GameKey,
    result: &GameResult,
) -> sqlx::Result<()> {
    results::insert(db, game, result).await?;
    let starts = starts::settle(db, result).await?;
    let standings = standings_before(db, result, &starts).await?;
    let mut changes = Vec::new();
    for (period, &started) in &starts {
        let is_carried = result.is_carried_into(period);
        for (metric, value) in result.metrics() {
            let board = (period.clone(), metric.to_owned());
            let before = standings.get(&board).copied().unwrap_or_default();
            changes.push(Change {
                board,
                before,
                after: before.with(result, is_carried, metric, value).proving(started),
            });
        }
    }
    let boards =
        sums::update(db, changes.iter().map(|change| change.of_sums(&result.mode)).collect())
            .await?;
    checkpoints::update(db, moves(&changes, &boards)).await?;
    update_standings(db, result.player, &changes, &boards).await
}

async fn standings_before(
    db: &mut Connection,
    result: &GameResult,
    starts: &HashMap<String, i64>,
) -> sqlx::Result<HashMap<PeriodAndMetric, Standing>> {
    let query = sql::query_as(
        "SELECT period, metric, s.*
         FROM boards b JOIN standings s ON s.board_id = b.id AND s.player_id = $1
         WHERE mode = $2 AND period IN ($3, $4, $5)",
    );
    let (query, periods) =
        (query.bind(result.player.0).bind(&result.mode), starts.keys().cycle().take(3));
    let rows: Vec<StandingRow> =
        periods.fold(query, sqlx::query::QueryAs::bind).fetch_all(db).await?;
    Ok(rows.into_iter().map(|row| ((row.period, row.metric), row.standing)).collect())
}

/// Those that may cross a checkpoint.
fn moves(changes: &[Change], boards: &[ChangedBoard]) -> Vec<Move> {
    let average = |standing: Standing| if standing.games > 0 { standing.average } else { ABSENT };
    let proven = |standing: Standing| {
        if standing.games > standing.carried_games { standing.proven } else { ABSENT }
    };
    let mut moves = Vec::new();
    for change @ &Change { before, after, .. } in changes {
        if let Some(board) = change.board_among(boards).filter(|board| board.may_have_checkpoints())
        {
            let of = |order: Order, before, after| Move {
                board_id: board.id,
                ranked_by: order.name,
                before,
                after,
            };
            moves.push(of(Order::AVERAGE, average(before), average(after)));
            moves.push(of(Order::PROVEN, proven(before), proven(after)));
        }
    }
    moves
}

impl Change {
    fn board_among<'a>(&self, boards: &'a [ChangedBoard]) -> Option<&'a ChangedBoard> {
        let (period, metric) = &self.board;
        boards.iter().find(|board| board.period == *period && board.metric == *metric)
    }

    fn of_sums<'a>(&'a self, mode: &'a str) -> BoardChange<'a> {
        let Self { board: (period, metric), before, after } = self;
        BoardChange {
            mode,
            period,
            metric,
            players: (before.games == 0).into(),
            carried_players: i64::from(after.is_all_carried()) - i64::from(before.is_all_carried()),
            games: after.games - before.games,
            sum_total: after.total - before.total,
            sum_best: after.best - before.best,
            sum_average: after.average - before.average,
            sum_proven: after.proven - before.proven,
            revision: new_revision(),
        }
    }
}

row! {
    struct NewStandingRow {
        player_id: i64,
        board_id: Option<i64>,
        games: i64,
        wins: i64,
        draws: i64,
        total: i64,
        best: i64,
        average: i64,
        carried_games: i64,
        carried_wins: i64,
        proven_total: i64,
        proven: i64,
        changed_in: Option<i64>,
        proven_changed_in: Option<i64>,
    }
}

async fn update_standings(
    db: &mut Connection,
    player: PlayerKey,
    changes: &[Change],
    boards: &[ChangedBoard],
) -> sqlx::Result<()> {
    let sql = "
        WITH changed ({columns}) AS (VALUES {values})
        INSERT INTO standings ({columns}, program)
        SELECT changed.*, program FROM changed, players WHERE id = player_id
        ON CONFLICT (player_id, board_id) DO UPDATE SET
            games = excluded.games, wins = excluded.wins, draws = excluded.draws,
            total = excluded.total, best = excluded.best, average = excluded.average,
            carried_games = excluded.carried_games, carried_wins = excluded.carried_wins,
            proven_total = excluded.proven_total, proven = excluded.proven,
            changed_in = excluded.changed_in, proven_changed_in = excluded.proven_changed_in";
    let rows = changes.iter().map(|change| {
        let (board, after) = (change.board_among(boards), change.after);
        NewStandingRow {
            player_id: player.0,
            board_id: board.map(|board| board.id),
            games: after.games,
            wins: after.wins,
            draws: after.draws,
            total: after.total,
            best: after.best,
            average: after.average,
            carried_games: after.carried_games,
            carried_wins: after.carried_wins,
            proven_total: after.proven_total,
            proven: after.proven,
            changed_in: board.map(|board| board.changes),
            proven_changed_in: board.map(|board| board.changes),
        }
    });
    with_rows(db, sql, rows).execute(db).await.map(drop)
}
