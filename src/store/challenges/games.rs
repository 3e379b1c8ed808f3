//! The games that were started in a challenge. Its maker sees them even once they or their players are gone.

use std::collections::BTreeSet;

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use super::{ChallengeRecord, ChallengeStore, challenge};
use crate::store::database::{Connection, Result, named, read, sql, with_list};
use crate::store::records::columns::{flag, optional, optional_time, parsed, time};
use crate::store::records::{Account, ChallengeGame, GameRecord, SeatRecord, account_columns};
use crate::time::Time;

/// One player of a challenge, or one entrant who never began.
pub(crate) struct ResultsOf {
    pub id: Uuid,
    /// `None` if they are erased.
    pub account: Option<Account>,
    pub games: Vec<PlayedGame>,
}

pub(crate) struct PlayedGame {
    player: Uuid,
    pub number: i64,
    /// `None` once the game is gone.
    pub game: Option<Uuid>,
    pub started_at: Time,
    pub finished_at: Option<Time>,
    pub verdict: Option<String>,
    pub is_late: bool,
}

impl FromRow<'_, AnyRow> for PlayedGame {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            player: parsed(row, "player")?,
            number: row.try_get("number")?,
            game: optional(row, "kept_game")?,
            started_at: time(row, "started_at")?,
            finished_at: optional_time(row, "finished_at")?,
            verdict: row.try_get("verdict")?,
            is_late: flag(row, "late")?,
        })
    }
}

impl ChallengeStore {
    /// The first `most` of a challenge's players and entrants, from an id on and in order of id.
    pub async fn results(
        &self,
        challenge: &ChallengeRecord,
        from: Uuid,
        most: u32,
    ) -> Result<Vec<ResultsOf>> {
        let mut db = self.0.snapshot().await?;
        let players = sql::query(
            "SELECT DISTINCT player FROM challenge_games WHERE challenge = $1 AND player >= $2 ORDER BY player LIMIT $3",
        );
        let players =
            players.bind(challenge.id.to_string()).bind(from.to_string()).bind(i64::from(most));
        let players: Vec<Uuid> =
            players.try_map(|row| parsed(&row, "player")).fetch_all(&mut *db).await?;
        let entrants = challenge.entrants.iter().flat_map(|ids| ids.range(from..)).copied();
        let ids: Vec<Uuid> = entrants
            .chain(players)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .take(most as usize)
            .collect();
        let Some(last) = ids.last() else { return Ok(Vec::new()) };

        let games = named!(
            query_as,
            "SELECT c.*, (SELECT games.public_id FROM games JOIN seats ON game_id = games.id JOIN players p ON p.id = player_id
                          WHERE games.public_id = c.game AND erased = 0) AS kept_game
             FROM challenge_games c WHERE challenge = $challenge AND player BETWEEN $first AND $last",
            challenge = challenge.id.to_string(),
            first = from.to_string(),
            last = last.to_string(),
        );
        let mut games: Vec<PlayedGame> = games.fetch_all(&mut *db).await?;
        let sql = concat!(
            "SELECT ",
            account_columns!(),
            " FROM players p WHERE public_id IN {values} AND erased = 0"
        );
        let accounts = with_list(&db, sql, ids.iter().map(Uuid::to_string)).persistent(false);
        let accounts = accounts.try_map(read::<Account>).fetch_all(&mut *db).await?;
        let of = |id| ResultsOf {
            id,
            account: accounts.iter().find(|account| account.player.id == id).cloned(),
            games: games.extract_if(.., |game| game.player == id).collect(),
        };
        Ok(ids.into_iter().map(of).collect())
    }
}

/// Whether the challenge is still as the game was made for, and open to its player.
pub(in crate::store) async fn may_start(
    db: &mut Connection,
    game: &GameRecord,
) -> sqlx::Result<bool> {
    let Some(entry) = game.challenge_game() else { return Ok(true) };
    Ok(challenge(db, &game.mode, entry.challenge).await?.is_some_and(|stored| {
        let is_open = !stored.is_closed && stored.opens_at <= game.created_at;
        is_open
            && stored.closes_at == entry.closes_at
            && game.host_player().is_some_and(|player| stored.admits(player))
    }))
}

pub(in crate::store) async fn note_start(
    db: &mut Connection,
    game: &GameRecord,
) -> sqlx::Result<()> {
    let Some((entry, player, _)) = entry_of(game) else { return Ok(()) };
    let query = named!(
        query,
        "INSERT INTO challenge_games (challenge, player, number, game, started_at)
         SELECT public_id, $player, $number, $game, $now FROM challenges WHERE public_id = $challenge AND day IS NULL",
        challenge = entry.challenge.to_string(),
        player = player.to_string(),
        number = entry.number,
        game = game.id.to_string(),
        now = game.created_at.micros(),
    );
    query.execute(db).await.map(drop)
}

pub(in crate::store) async fn note_verdict(
    db: &mut Connection,
    game: &GameRecord,
) -> sqlx::Result<()> {
    let Some((entry, player, seat)) = entry_of(game).filter(|(.., seat)| seat.verdict.is_some())
    else {
        return Ok(());
    };
    let query = named!(
        query,
        "UPDATE challenge_games SET verdict = $verdict, late = $late, finished_at = $now
         WHERE challenge = $challenge AND player = $player AND number = $number AND verdict IS NULL",
        challenge = entry.challenge.to_string(),
        player = player.to_string(),
        number = entry.number,
        verdict = &seat.verdict,
        late = i64::from(seat.is_late),
        now = game.updated_at.micros(),
    );
    query.execute(db).await.map(drop)
}

/// Which game of a challenge it is, its player's id, and their seat.
fn entry_of(game: &GameRecord) -> Option<(&ChallengeGame, Uuid, &SeatRecord)> {
    Some((game.challenge_game()?, game.host_player()?.id, game.seats.get(game.host.index())?))
}
