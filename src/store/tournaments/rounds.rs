//! Saving a round's pairings, and creating their games.
//!
//! Each write checks that it is still due, so that any number of servers may attempt it.

use futures_util::FutureExt;
use uuid::Uuid;

use super::entrants::{is_playing, set_status, withdraw};
use super::{Status, TournamentStore, Withdrawal};
use crate::store::database::{Connection, Result, Topic, WriteScope, named, row, sql, with_rows};
use crate::store::games::insert_rows;
use crate::store::records::{GameRecord, HALF_POINTS_A_WIN, Payload, PlayerKey};

/// Within the 999 parameters that any SQLite allows a statement.
const PAIRINGS_A_STATEMENT: usize = 128;

/// What follows a round whose games all have results.
pub(crate) struct RoundEnd {
    pub tournament: i64,
    /// 0 for the start.
    pub round: i64,
    pub no_shows: Vec<PlayerKey>,
    /// The next round's games by seat, and its bye. `None` finishes the tournament.
    pub next: Option<Vec<(PlayerKey, Option<PlayerKey>)>>,
}

/// The game for one pairing.
pub(crate) struct PairedGame {
    pub tournament: i64,
    pub round: i64,
    pub number: i64,
    pub players: [PlayerKey; 2],
    /// `None` if one of them is withdrawn.
    pub game: Option<(GameRecord, Payload)>,
}

impl TournamentStore {
    /// The running tournaments that have a game to create, or no game left to wait for.
    pub async fn due(&self) -> Result<Vec<Uuid>> {
        let query = sql::query_scalar(
            "SELECT public_id FROM tournaments t WHERE status = 'running' AND (
                 NOT EXISTS (SELECT 1 FROM pairings WHERE tournament_id = t.id AND reason IS NULL)
                 OR EXISTS (SELECT 1 FROM pairings WHERE tournament_id = t.id AND reason IS NULL AND game IS NULL))",
        );
        let ids: Vec<String> = query.fetch_all(&self.0.reads()).await?;
        Ok(ids.iter().filter_map(|id| id.parse().ok()).collect())
    }

    pub async fn end_round(&self, end: RoundEnd) -> Result<()> {
        self.0.writer.write(end, |db, end| end_round(db, end).boxed()).await
    }

    /// A pairing whose players are not both still in the tournament is forfeited instead.
    pub async fn create_games(&self, games: Vec<PairedGame>) -> Result<()> {
        let records = games.iter().filter_map(|paired| paired.game.as_ref());
        let scope =
            WriteScope::general(None).notifying(records.flat_map(|(record, _)| Topic::of(record)));
        let created = self.0.writer.write_with(scope, games, |db, games| {
            Box::pin(async move {
                for paired in games {
                    create_game(db, paired).await?;
                }
                Ok(())
            })
        });
        created.await
    }
}

row! {
    struct PairingRow<'a> {
        tournament_id: i64,
        round: i64,
        number: i64,
        first_id: i64,
        second_id: Option<i64>,
        reason: Option<&'a str>,
        first_half_points: i64,
    }
}

async fn end_round(db: &mut Connection, end: &RoundEnd) -> sqlx::Result<()> {
    let claim = sql::query(
        "UPDATE tournaments SET round = round + $3 WHERE id = $1 AND round = $2 AND status = 'running'",
    );
    let claim = claim.bind(end.tournament).bind(end.round).bind(i64::from(end.next.is_some()));
    if claim.execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(());
    }
    for &player in &end.no_shows {
        withdraw(db, end.tournament, player, Withdrawal::NoShows).await?;
    }
    let Some(pairs) = &end.next else {
        return set_status(db, end.tournament, Status::Finished).await;
    };
    let numbered: Vec<_> = (1..).zip(pairs.iter().copied()).collect();
    for some in numbered.chunks(PAIRINGS_A_STATEMENT) {
        let rows = some.iter().map(|&(number, (first, second))| PairingRow {
            tournament_id: end.tournament,
            round: end.round + 1,
            number,
            first_id: first.0,
            second_id: second.map(|second| second.0),
            reason: second.is_none().then_some("bye"),
            first_half_points: if second.is_none() { HALF_POINTS_A_WIN } else { 0 },
        });
        let query = with_rows(db, "INSERT INTO pairings ({columns}) VALUES {values}", rows)
            .persistent(false);
        query.execute(&mut *db).await?;
    }
    Ok(())
}

async fn create_game(db: &mut Connection, paired: &PairedGame) -> sqlx::Result<()> {
    let &PairedGame { tournament, round, number, players: [first, second], .. } = paired;
    let are_playing =
        [is_playing(db, tournament, first).await?, is_playing(db, tournament, second).await?];
    let game = paired.game.as_ref().filter(|_| are_playing == [true; 2]);
    let [first_points, second_points] =
        are_playing.map(|stayed| HALF_POINTS_A_WIN * i64::from(stayed && game.is_none()));
    let claim = named!(
        query,
        "UPDATE pairings SET game = $game, reason = $reason, first_half_points = $first, second_half_points = $second
         WHERE tournament_id = $tournament AND round = $round AND number = $number AND game IS NULL AND reason IS NULL",
        game = game.map(|(record, _)| record.id.to_string()),
        reason = game.is_none().then_some("forfeit"),
        first = first_points,
        second = second_points,
        tournament = tournament,
        round = round,
        number = number,
    );
    match (claim.execute(&mut *db).await?.rows_affected(), game) {
        (1, Some((record, state))) => insert_rows(db, record, state, None).await.map(drop),
        _ => Ok(()),
    }
}
