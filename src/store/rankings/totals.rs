//! The sums of a period's boards, and one player's standings on them.

use sqlx_macros::FromRow;

use super::{RankingStore, Standing};
use crate::store::database::{Result, sql};
use crate::store::records::PlayerKey;

/// Everyone's results by one metric.
#[derive(Debug, FromRow)]
pub(crate) struct BoardTotals {
    pub metric: String,
    pub players: i64,
    pub games: i64,
    pub sum_average: i64,
}

/// One player's results by one metric.
#[derive(Debug, FromRow)]
pub(crate) struct MetricStanding {
    pub metric: String,
    #[sqlx(flatten)]
    pub standing: Standing,
}

impl RankingStore {
    pub async fn board_totals(&self, mode: &str, period: &str) -> Result<Vec<BoardTotals>> {
        let query = sql::query_as(
            "SELECT metric, players, games, sum_average FROM boards WHERE mode = $1 AND period = $2",
        );
        Ok(query.bind(mode).bind(period).fetch_all(&self.0.reports()).await?)
    }

    pub async fn standings_of(
        &self,
        player: PlayerKey,
        mode: &str,
        period: &str,
    ) -> Result<Vec<MetricStanding>> {
        let query = sql::query_as(
            "SELECT metric, s.*
             FROM boards b JOIN standings s ON s.board_id = b.id AND s.player_id = $1
             WHERE mode = $2 AND period = $3",
        );
        Ok(query.bind(player.0).bind(mode).bind(period).fetch_all(&self.0.reports()).await?)
    }
}

#[cfg(test)]
impl RankingStore {
    /// Takes every connection of the boards' pool, as long reads would.
    pub async fn occupy_reports(&self) -> Vec<sqlx::Transaction<'static, sqlx::Any>> {
        let mut snapshots = Vec::new();
        for _ in 0..self.0.reports().options().get_max_connections() {
            let mut snapshot = self.0.reports().begin().await.unwrap();
            sql::query("SELECT * FROM standings").execute(&mut *snapshot).await.unwrap();
            snapshots.push(snapshot);
        }
        snapshots
    }
}
