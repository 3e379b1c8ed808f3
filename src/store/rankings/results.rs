//! A player's results, one by one.

use sqlx::{FromRow, Row as _};

use super::RankingStore;
use crate::store::database::{Connection, Result};
use crate::store::records::{GameKey, GameResult, ListCursor, PlayerKey};

impl RankingStore {
    /// Those of ranked games, newest first, each with its place in the list.
    pub async fn results_of(
        &self,
        player: PlayerKey,
        mode: Option<&str>,
        after: ListCursor,
        limit: u32,
    ) -> Result<Vec<(ListCursor, GameResult)>> {
        let query = sqlx::query(
            "SELECT * FROM results
             WHERE player_id = $1 AND (recorded_at, id) < ($3, $4) AND mode = COALESCE($2, mode)
               AND challenge IS NULL
             ORDER BY recorded_at DESC, id DESC LIMIT $5",
        );
        let query =
            query.bind(player.0).bind(mode).bind(after.0).bind(after.1).bind(i64::from(limit));
        let rows = query.fetch_all(&self.0.reports()).await?;
        let read = rows.iter().map(|row| {
            Ok((
                ListCursor(row.try_get("recorded_at")?, row.try_get("id")?),
                GameResult::from_row(row)?,
            ))
        });
        read.collect()
    }
}

pub(super) async fn insert(
    db: &mut Connection,
    game: GameKey,
    result: &GameResult,
) -> sqlx::Result<()> {
    let json = |metrics| serde_json::to_string(metrics).map_err(|e| sqlx::Error::Encode(e.into()));
    let query = sqlx::query(
        "INSERT INTO results (game_id, seat, player_id, mode, outcome, score, stats, feats, forfeited,
                              challenge, started_at, recorded_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
    );
    let query = query.bind(game.0).bind(i64::from(result.seat)).bind(result.player.0);
    let query = query.bind(&result.mode).bind(<&str>::from(result.outcome)).bind(result.score.0);
    let query = query
        .bind(json(&result.stats)?)
        .bind(json(&result.feats)?)
        .bind(result.forfeited.join(" "));
    let query =
        query.bind(result.challenge.map(|id| id.to_string())).bind(result.started_at.micros());
    query.bind(result.at.micros()).execute(db).await.map(drop)
}
