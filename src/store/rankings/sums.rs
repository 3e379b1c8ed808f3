//! Updating the sums of boards, in the commit that changes a standing or a rating.

use sqlx_macros::FromRow;

use super::checkpoints::SPAN;
use crate::store::database::{Connection, read, row, with_rows};

row! {
    /// What to add to each sum of one board, which is created if it is new.
    pub(super) struct BoardChange<'a> {
        mode: &'a str,
        period: &'a str,
        metric: &'a str,
        players: i64,
        /// Those whose games were all started in an earlier period.
        carried_players: i64,
        games: i64,
        sum_total: i64,
        sum_best: i64,
        sum_average: i64,
        sum_proven: i64,
        /// Not a sum, but its next revision.
        revision: i64,
    }
}

#[derive(FromRow)]
pub(super) struct ChangedBoard {
    pub period: String,
    pub metric: String,
    pub id: i64,
    /// How many times it has changed, this time included.
    pub changes: i64,
    players: i64,
}

impl ChangedBoard {
    pub fn may_have_checkpoints(&self) -> bool {
        self.players > SPAN
    }
}

pub(super) async fn update(
    db: &mut Connection,
    changes: Vec<BoardChange<'_>>,
) -> sqlx::Result<Vec<ChangedBoard>> {
    let sql = "
        INSERT INTO boards ({columns}) VALUES {values}
        ON CONFLICT (mode, period, metric) DO UPDATE SET
            players = boards.players + excluded.players, games = boards.games + excluded.games,
            carried_players = boards.carried_players + excluded.carried_players,
            sum_total = boards.sum_total + excluded.sum_total,
            sum_best = boards.sum_best + excluded.sum_best,
            sum_average = boards.sum_average + excluded.sum_average,
            sum_proven = boards.sum_proven + excluded.sum_proven, changes = boards.changes + 1,
            revision = excluded.revision
        RETURNING period, metric, id, changes, players";
    with_rows(db, sql, changes).try_map(read).fetch_all(db).await
}
