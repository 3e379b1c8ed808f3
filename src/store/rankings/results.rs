//! A player's results, one by one.

use sqlx::{FromRow, Row as _};

use super::RankingStore;
use crate::store::database::{Connection, Result, named, row, with_rows};
use crate::store::records::{GameKey, GameResult, ListCursor, PlayerKey};

#[derive(Clone, Copy)]
pub(crate) struct ResultFilter<'a> {
    pub mode: Option<&'a str>,
    /// Without it, only the results of ranked games are read.
    pub with_challenges: bool,
}

impl RankingStore {
    /// A player's results, newest first, each with its cursor.
    pub async fn results_of(
        &self,
        player: PlayerKey,
        filter: ResultFilter<'_>,
        after: ListCursor,
        limit: u32,
    ) -> Result<Vec<(ListCursor, GameResult)>> {
        let query = named!(
            query,
            "SELECT * FROM results
             WHERE player_id = $player AND (recorded_at, id) < ($after_place, $after_id)
               AND mode = COALESCE($mode, mode) AND (challenge IS NULL OR $with_challenges > 0)
             ORDER BY recorded_at DESC, id DESC LIMIT $limit",
            player = player.0,
            mode = filter.mode,
            with_challenges = i64::from(filter.with_challenges),
            after_place = after.place,
            after_id = after.id,
            limit = i64::from(limit),
        );
        let rows = query.fetch_all(&self.0.reports()).await?;
        let read = rows.iter().map(|row| {
            Ok((
                ListCursor { place: row.try_get("recorded_at")?, id: row.try_get("id")? },
                GameResult::from_row(row)?,
            ))
        });
        read.collect()
    }
}

row! {
    struct ResultRow<'a> {
        game_id: i64,
        seat: i64,
        player_id: i64,
        mode: &'a str,
        outcome: &'a str,
        score: i64,
        stats: String,
        feats: String,
        forfeited: String,
        challenge: Option<String>,
        started_at: i64,
        recorded_at: i64,
    }
}

pub(super) async fn insert(
    db: &mut Connection,
    game: GameKey,
    result: &GameResult,
) -> sqlx::Result<()> {
    let json = |metrics| serde_json::to_string(metrics).map_err(|e| sqlx::Error::Encode(e.into()));
    let row = ResultRow {
        game_id: game.0,
        seat: result.seat.into(),
        player_id: result.player.0,
        mode: &result.mode,
        outcome: result.outcome.into(),
        score: result.score.0,
        stats: json(&result.stats)?,
        feats: json(&result.feats)?,
        forfeited: result.forfeited.join(" "),
        challenge: result.challenge.map(|id| id.to_string()),
        started_at: result.started_at.micros(),
        recorded_at: result.at.micros(),
    };
    with_rows(db, "INSERT INTO results ({columns}) VALUES {values}", [row])
        .execute(db)
        .await
        .map(drop)
}
