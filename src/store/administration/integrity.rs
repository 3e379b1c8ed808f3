//! Checking everything that is stored other than the games' states and logs.

use futures_util::TryStreamExt;
use sqlx::FromRow;
use sqlx_macros::FromRow;

use super::AdministrationStore;
use super::recount::{PlayerRange, wrong_standings};
use crate::store::database::{Connection, Error, Result, sql};
use crate::store::rankings::wrong_checkpoints;
use crate::store::records::{GameKey, GameName, Player};

/// How many players' results are in memory at a time.
const PLAYERS_AT_ONCE: i64 = 500;

impl AdministrationStore {
    /// The next games in order of key.
    pub async fn games_after(&self, after: GameKey, limit: u32) -> Result<Vec<GameKey>> {
        let query = sql::query_scalar(
            "SELECT id FROM games WHERE id > $1 AND clear_at IS NULL ORDER BY id LIMIT $2",
        );
        let keys = query.bind(after.0).bind(i64::from(limit)).fetch_all(&self.0.reports()).await?;
        Ok(keys.into_iter().map(GameKey).collect())
    }

    /// A sentence for each thing that is wrong outside the games themselves, as of one moment.
    pub async fn find_faults(&self) -> Result<Vec<String>> {
        let mut snapshot = self.0.snapshot().await?;
        let mut faults = found(
            "the file",
            self.0.dialect.file_faults(&mut snapshot).await.map_err(Error::from),
        )?;
        faults.extend(found("the games", orphaned_games(&mut snapshot).await)?);
        faults.extend(found("the results", unrecorded_results(&mut snapshot).await)?);
        faults.extend(found("the challenges", games_unlike_their_challenge(&mut snapshot).await)?);
        faults.extend(found("the boards", wrong_sums(&mut snapshot).await)?);
        faults.extend(found("the boards", wrong_checkpoints(&mut snapshot).await)?);
        faults.extend(found("the storage", miscounted_storage(&mut snapshot).await)?);
        faults.extend(found("the suspensions", incomplete_suspensions(&mut snapshot).await)?);
        let last: Option<i64> =
            sql::query_scalar("SELECT MAX(id) FROM players").fetch_one(&mut *snapshot).await?;
        for batch in 0..=last.unwrap_or(0) / PLAYERS_AT_ONCE {
            let players = PlayerRange {
                first: batch * PLAYERS_AT_ONCE,
                last: (batch + 1) * PLAYERS_AT_ONCE - 1,
            };
            faults.extend(found("the players", unreadable_players(&mut snapshot, players).await)?);
            faults.extend(found("the standings", wrong_standings(&mut snapshot, players).await)?);
        }
        Ok(faults)
    }
}

/// If damage makes one check fail, that is reported as a finding and the other checks still run.
fn found(part: &str, checked: Result<Vec<String>>) -> Result<Vec<String>> {
    match checked {
        Err(damage @ (Error::Damaged(_) | Error::Query(_))) => {
            Ok(vec![format!("{part}: {damage}")])
        }
        other => other,
    }
}

async fn orphaned_games(db: &mut Connection) -> Result<Vec<String>> {
    let query = sql::query_as(
        "SELECT id, public_id, mode FROM games
         WHERE clear_at IS NULL
           AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id IS NOT NULL)",
    );
    let games: Vec<GameName> = query.fetch_all(db).await?;
    Ok(games.iter().map(|game| format!("{game}: it has no seats, or none with a player")).collect())
}

async fn unreadable_players(
    db: &mut Connection,
    PlayerRange { first, last }: PlayerRange,
) -> Result<Vec<String>> {
    let query =
        sql::query("SELECT id, public_id, name, program FROM players WHERE id BETWEEN $1 AND $2");
    let rows = query.bind(first).bind(last).fetch_all(db).await?;
    let damage = rows.iter().filter_map(|row| Player::from_row(row).err());
    Ok(damage.map(|cause| format!("the players: {}", Error::from(cause))).collect())
}

async fn unrecorded_results(db: &mut Connection) -> Result<Vec<String>> {
    let query = sql::query_scalar(
        "SELECT 'game ' || public_id || ': the result of seat ' || s.seat || ' is not recorded'
         FROM seats s JOIN games ON id = s.game_id
         WHERE (ranked = 1 OR (challenge IS NOT NULL AND late = 0)) AND verdict IS NOT NULL AND s.player_id IS NOT NULL
           AND NOT EXISTS (SELECT 1 FROM results r WHERE r.game_id = s.game_id AND r.seat = s.seat)",
    );
    Ok(query.fetch_all(db).await?)
}

async fn wrong_sums(db: &mut Connection) -> Result<Vec<String>> {
    let query = sql::query_scalar(
        "SELECT 'board ' || mode || ' ' || period || ' ' || metric || ': its sums do not match its standings'
         FROM boards b WHERE (players, carried_players, games, sum_total, sum_best, sum_average, sum_proven) <> (
             SELECT COUNT(*), COUNT(*) FILTER (WHERE s.games = carried_games), COALESCE(SUM(s.games), 0), COALESCE(SUM(total), 0), COALESCE(SUM(best), 0),
                    COALESCE(SUM(average), 0), COALESCE(SUM(proven), 0)
             FROM (SELECT games, carried_games, total, best, average, proven FROM standings WHERE board_id = b.id
                   UNION ALL
                   SELECT games, 0, 0, 0, rating - 2 * deviation, value - rating + 2 * deviation FROM ratings
                   WHERE board_id = b.id) AS s)",
    );
    Ok(query.fetch_all(db).await?)
}

async fn miscounted_storage(db: &mut Connection) -> Result<Vec<String>> {
    let query = sql::query_scalar(
        "SELECT name FROM players p WHERE erased = 0 AND finished_bytes <> (
             SELECT COALESCE(SUM(stored_bytes), 0) FROM seats JOIN games g ON g.id = game_id
             WHERE player_id = p.id AND finished_at IS NOT NULL AND deleted = 0)",
    );
    let names: Vec<String> = query.fetch_all(db).await?;
    Ok(names.iter().map(|name| format!("player {name:?}: their storage is miscounted")).collect())
}

async fn incomplete_suspensions(db: &mut Connection) -> Result<Vec<String>> {
    let query = sql::query_scalar(
        "SELECT name FROM players p WHERE erased = 0 AND (
             (suspended = 1 AND EXISTS (SELECT 1 FROM standings WHERE player_id = p.id))
             OR (suspended = 0 AND EXISTS (SELECT 1 FROM suspended_standings WHERE player_id = p.id))
             OR EXISTS (SELECT 1 FROM ratings WHERE player_id = p.id AND (board_id IS NULL) <> (p.suspended = 1))
             OR EXISTS (SELECT 1 FROM tokens t WHERE player_id = p.id AND t.suspended <> p.suspended))",
    );
    let names: Vec<String> = query.fetch_all(db).await?;
    let fault = "their boards or tokens disagree on whether they are suspended";
    Ok(names.iter().map(|name| format!("player {name:?}: {fault}")).collect())
}

#[derive(FromRow)]
struct ChallengeGameRow {
    public_id: String,
    seed: Vec<u8>,
    challenge_game: i64,
    /// The seeds of the game's challenge.
    seeds: String,
}

async fn games_unlike_their_challenge(db: &mut Connection) -> Result<Vec<String>> {
    let query = sql::query_as(
        "SELECT g.public_id, g.seed, g.challenge_game, COALESCE(c.seeds, '') AS seeds FROM games g
         LEFT JOIN challenges c ON c.public_id = g.challenge AND c.mode = g.mode AND c.closes_at = g.challenge_closes_at
         WHERE g.challenge IS NOT NULL",
    );
    let unlike = query.fetch(db).try_filter_map(
        async |ChallengeGameRow { public_id: id, seed, challenge_game: number, seeds }| {
            let fits =
                (1..).zip(seeds.split(' ')).any(|(n, own)| n == number && own.as_bytes() == seed);
            Ok((!fits).then(|| format!("game {id}: it is not game {number} of its challenge")))
        },
    );
    Ok(unlike.try_collect().await?)
}
