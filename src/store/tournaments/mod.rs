//! Tournaments, their players and their pairings.

mod creation;
mod entrants;
mod record;
mod rounds;

use std::sync::Arc;

use sqlx::Executor;
use uuid::Uuid;

pub(crate) use self::creation::NewTournament;
pub(crate) use self::entrants::{Change, Refusal};
pub(super) use self::entrants::{call_off_open, remove_everywhere};
use self::record::select_tournaments;
pub(crate) use self::record::{
    Entrant, Format, Pairing, Side, Status, Terms, Tournament, TournamentRecord, Withdrawal,
};
pub(crate) use self::rounds::{PairedGame, RoundEnd};
use super::database::{Database, Db, Result, sql};
use super::records::PlayerKey;

#[derive(Clone)]
pub(crate) struct TournamentStore(pub(super) Arc<Database>);

impl TournamentStore {
    pub async fn record(&self, id: Uuid) -> Result<Option<TournamentRecord>> {
        Ok(record(&self.0.reads(), id).await?)
    }

    /// It may have thousands of pairings, so it is read on a connection that play does not use.
    pub async fn tournament(&self, id: Uuid) -> Result<Option<Tournament>> {
        let mut snapshot = self.0.snapshot().await?;
        let Some(record) = record(&mut *snapshot, id).await? else { return Ok(None) };
        let entrants = sql::query_as(
            "SELECT player_id, withdrawn, p.id, public_id, name, program
             FROM tournament_players LEFT JOIN players p ON p.id = player_id AND erased = 0 AND suspended = 0
             WHERE tournament_id = $1 ORDER BY draw, player_id",
        );
        let entrants = entrants.bind(record.key).fetch_all(&mut *snapshot).await?;
        let pairings =
            sql::query_as("SELECT * FROM pairings WHERE tournament_id = $1 ORDER BY round, number");
        let pairings = pairings.bind(record.key).fetch_all(&mut *snapshot).await?;
        Ok(Some(Tournament { record, entrants, pairings }))
    }

    /// Those before a key that a player made or joined, newest first.
    pub async fn of_player(
        &self,
        player: PlayerKey,
        before: i64,
        limit: u32,
    ) -> Result<Vec<TournamentRecord>> {
        let query = sql::query_as(select_tournaments!(
            "WHERE t.id < $2 AND t.id IN (
                 SELECT id FROM tournaments WHERE maker_id = $1
                 UNION SELECT tournament_id FROM tournament_players WHERE player_id = $1)
             ORDER BY t.id DESC LIMIT $3"
        ));
        Ok(query
            .bind(player.0)
            .bind(before)
            .bind(i64::from(limit))
            .fetch_all(&self.0.reads())
            .await?)
    }
}

async fn record(
    db: impl Executor<'_, Database = Db>,
    id: Uuid,
) -> sqlx::Result<Option<TournamentRecord>> {
    sql::query_as(select_tournaments!("WHERE t.public_id = $1"))
        .bind(id.to_string())
        .fetch_optional(db)
        .await
}
