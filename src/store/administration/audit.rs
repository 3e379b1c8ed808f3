//! Checking the standings against the results that they come from.

use std::collections::BTreeMap;

use sqlx::FromRow;

use super::AdministrationStore;
use crate::engine::Thousandths;
use crate::store::database::{Connection, Error, Result};
use crate::store::rankings::Standing;
use crate::store::records::{GameKey, GameName, GameResult, Player, PlayerKey};
use crate::time::Period;

/// How many players' results are in memory at a time.
const PLAYERS_AT_ONCE: i64 = 500;

/// A mode, a period and a metric.
type BoardName = (String, String, String);
type Standings = BTreeMap<(i64, BoardName), Standing>;

#[derive(FromRow)]
struct StoredStanding {
    player_id: i64,
    mode: String,
    period: String,
    metric: String,
    #[sqlx(flatten)]
    standing: Standing,
}

impl AdministrationStore {
    /// The next games in order of key.
    pub async fn games_after(&self, after: GameKey, limit: u32) -> Result<Vec<GameKey>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE id > $1 AND clear_at IS NULL ORDER BY id LIMIT $2",
        );
        let keys = query.bind(after.0).bind(i64::from(limit)).fetch_all(&self.0.reports()).await?;
        Ok(keys.into_iter().map(GameKey).collect())
    }

    /// A sentence for each thing that is wrong outside the games themselves, as of one moment.
    pub async fn audit(&self) -> Result<Vec<String>> {
        let mut snapshot = self.0.snapshot().await?;
        let mut faults = found(
            "the file",
            self.0.dialect.file_faults(&mut snapshot).await.map_err(Error::from),
        )?;
        faults.extend(found("the games", deserted_games(&mut snapshot).await)?);
        faults.extend(found("the results", unrecorded_results(&mut snapshot).await)?);
        faults.extend(found("the boards", wrong_sums(&mut snapshot).await)?);
        let last: Option<i64> =
            sqlx::query_scalar("SELECT MAX(id) FROM players").fetch_one(&mut *snapshot).await?;
        for batch in 0..=last.unwrap_or(0) / PLAYERS_AT_ONCE {
            let players = (batch * PLAYERS_AT_ONCE, (batch + 1) * PLAYERS_AT_ONCE - 1);
            faults.extend(found("the players", unreadable_players(&mut snapshot, players).await)?);
            faults.extend(found("the standings", wrong_standings(&mut snapshot, players).await)?);
        }
        Ok(faults)
    }
}

/// Damage that stops one check is a finding too, and must not stop the others.
fn found(part: &str, checked: Result<Vec<String>>) -> Result<Vec<String>> {
    match checked {
        Err(damage @ (Error::Damaged(_) | Error::Query(_))) => {
            Ok(vec![format!("{part}: {damage}")])
        }
        other => other,
    }
}

async fn deserted_games(db: &mut Connection) -> Result<Vec<String>> {
    let query = sqlx::query_as(
        "SELECT id, public_id, mode FROM games
         WHERE clear_at IS NULL
           AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id IS NOT NULL)",
    );
    let games: Vec<GameName> = query.fetch_all(db).await?;
    Ok(games.iter().map(|game| format!("{game}: it has no seats, or none with a player")).collect())
}

async fn unreadable_players(db: &mut Connection, (first, last): (i64, i64)) -> Result<Vec<String>> {
    let query = sqlx::query("SELECT id, public_id, name FROM players WHERE id BETWEEN $1 AND $2");
    let rows = query.bind(first).bind(last).fetch_all(db).await?;
    let damage = rows.iter().filter_map(|row| Player::from_row(row).err());
    Ok(damage.map(|cause| format!("the players: {}", Error::from(cause))).collect())
}

async fn unrecorded_results(db: &mut Connection) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "SELECT 'game ' || public_id || ': the result of seat ' || s.seat || ' is not recorded'
         FROM seats s JOIN games ON id = s.game_id
         WHERE ranked = 1 AND verdict IS NOT NULL AND s.player_id IS NOT NULL
           AND NOT EXISTS (SELECT 1 FROM results r WHERE r.game_id = s.game_id AND r.seat = s.seat)",
    );
    Ok(query.fetch_all(db).await?)
}

async fn wrong_sums(db: &mut Connection) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "SELECT 'board ' || mode || ' ' || period || ' ' || metric || ': its sums do not match its standings'
         FROM boards b WHERE (players, games, sum_total, sum_best, sum_average) <> (
             SELECT COUNT(*), COALESCE(SUM(s.games), 0), COALESCE(SUM(total), 0), COALESCE(SUM(best), 0),
                    COALESCE(SUM(average), 0)
             FROM standings s WHERE board_id = b.id)",
    );
    Ok(query.fetch_all(db).await?)
}

async fn wrong_standings(db: &mut Connection, players: (i64, i64)) -> Result<Vec<String>> {
    let (stored, recomputed) = (stored(db, players).await?, recomputed(db, players).await?);
    let differing = stored
        .keys()
        .chain(recomputed.keys())
        .filter(|&key| stored.get(key) != recomputed.get(key));
    // One example for each player is enough.
    let examples: BTreeMap<_, _> = differing.cloned().collect();
    let mut faults = Vec::new();
    for (player, (mode, period, metric)) in examples {
        let query = sqlx::query_scalar("SELECT name FROM players WHERE id = $1");
        let name: String = query.bind(player).fetch_optional(&mut *db).await?.unwrap_or_default();
        faults.push(format!(
            "player {name:?}: the standing on {mode} {period} {metric} does not match the results"
        ));
    }
    Ok(faults)
}

async fn stored(db: &mut Connection, (first, last): (i64, i64)) -> Result<Standings> {
    let query = sqlx::query_as(
        "SELECT player_id, mode, period, metric, s.games, wins, draws, total, best, average
         FROM standings s JOIN boards ON id = board_id WHERE player_id BETWEEN $1 AND $2",
    );
    let rows: Vec<StoredStanding> = query.bind(first).bind(last).fetch_all(db).await?;
    Ok(rows
        .into_iter()
        .map(|row| ((row.player_id, (row.mode, row.period, row.metric)), row.standing))
        .collect())
}

async fn recomputed(db: &mut Connection, (first, last): (i64, i64)) -> Result<Standings> {
    let query = sqlx::query_as(
        "SELECT COALESCE('game ' || public_id, 'a game that is gone'), player_id, r.mode, outcome,
             score, stats, recorded_at
         FROM results r LEFT JOIN games g ON g.id = game_id
         WHERE player_id BETWEEN $1 AND $2 AND player_id NOT IN (SELECT id FROM players WHERE erased = 1)",
    );
    let rows: Vec<(String, i64, String, String, i64, String, i64)> =
        query.bind(first).bind(last).fetch_all(db).await?;
    let mut standings = Standings::new();
    for (game, player, mode, outcome, score, stats, at) in rows {
        let damaged = || Error::Damaged(format!("the result of {game}"));
        let result = GameResult {
            game: GameKey::default(),
            seat: 0,
            player: PlayerKey(player),
            mode,
            outcome: outcome.parse().map_err(|_| damaged())?,
            score: Thousandths::parts(score),
            stats: serde_json::from_str(&stats).map_err(|_| damaged())?,
            at: at.into(),
        };
        for period in Period::EACH.map(|period| period.containing(result.at)) {
            for (metric, value) in result.metrics() {
                let board = (result.mode.clone(), period.clone(), metric.to_owned());
                let standing = standings.entry((player, board)).or_default();
                *standing = standing.with(result.outcome, value);
            }
        }
    }
    Ok(standings)
}
