//! Recomputing some players' counts of started games and their standings, to check the stored ones.

use std::collections::BTreeMap;

use sqlx::{FromRow, Row as _};
use sqlx_macros::FromRow;

use crate::store::database::{Connection, Error, Result, sql};
use crate::store::rankings::Standing;
use crate::store::records::{GameResult, periods_of};

/// An inclusive range of player keys.
#[derive(Clone, Copy)]
pub(super) struct PlayerRange {
    pub first: i64,
    pub last: i64,
}

/// One player's games in one mode and period.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, FromRow)]
struct PlayerPeriod {
    player_id: i64,
    mode: String,
    period: String,
}

type Starts = BTreeMap<PlayerPeriod, i64>;
/// By scope and metric.
type Standings = BTreeMap<(PlayerPeriod, String), Standing>;

/// A game that was started and has no result.
#[derive(FromRow)]
struct UnsettledGame {
    player_id: i64,
    mode: String,
    created_at: i64,
    challenge: Option<String>,
}

#[derive(FromRow)]
struct StoredStarts {
    #[sqlx(flatten)]
    scope: PlayerPeriod,
    started: i64,
    counted: i64,
}

/// One fault for each player that has any.
pub(super) async fn wrong_standings(
    db: &mut Connection,
    players: PlayerRange,
) -> Result<Vec<String>> {
    let results = results(db, players).await?;
    let (started, counted) = stored_starts(db, players).await?;
    let mut examples = BTreeMap::new();
    for PlayerPeriod { player_id: player, mode, period } in
        differing(&started, &starts(db, players, &results).await?)
    {
        examples.insert(player, format!("the games started in {mode} {period} are miscounted"));
    }
    let stored = stored_standings(db, players, &counted).await?;
    for (PlayerPeriod { player_id: player, mode, period }, metric) in
        differing(&stored, &standings(&results, &counted))
    {
        let fault = format!("the standing on {mode} {period} {metric} does not match the results");
        examples.insert(player, fault);
    }
    let mut faults = Vec::new();
    for (player, fault) in examples {
        let query = sql::query_scalar("SELECT name FROM players WHERE id = $1");
        let name: String = query.bind(player).fetch_optional(&mut *db).await?.unwrap_or_default();
        faults.push(format!("player {name:?}: {fault}"));
    }
    Ok(faults)
}

fn differing<K: Ord + Clone, V: PartialEq>(one: &BTreeMap<K, V>, other: &BTreeMap<K, V>) -> Vec<K> {
    one.keys().chain(other.keys()).filter(|&key| one.get(key) != other.get(key)).cloned().collect()
}

async fn results(
    db: &mut Connection,
    PlayerRange { first, last }: PlayerRange,
) -> Result<Vec<GameResult>> {
    let query = sql::query(
        "SELECT r.*, COALESCE('game ' || public_id, 'a game that is gone') AS game
         FROM results r LEFT JOIN games g ON g.id = game_id
         WHERE player_id BETWEEN $1 AND $2 AND player_id NOT IN (SELECT id FROM players WHERE erased = 1)",
    );
    let rows = query.bind(first).bind(last).fetch_all(db).await?;
    let read = rows.iter().map(|row| {
        let game = || row.try_get::<String, _>("game").unwrap_or_default();
        GameResult::from_row(row).map_err(|_| Error::Damaged(format!("the result of {}", game())))
    });
    read.collect()
}

async fn starts(
    db: &mut Connection,
    PlayerRange { first, last }: PlayerRange,
    results: &[GameResult],
) -> Result<Starts> {
    let query = sql::query_as(
        "SELECT * FROM (
             SELECT player_id, mode, created_at, challenge FROM seats JOIN games ON id = game_id
             WHERE player_id BETWEEN $1 AND $2 AND (ranked = 1 OR challenge IS NOT NULL)
               AND NOT EXISTS (SELECT 1 FROM results r WHERE r.game_id = games.id)
             UNION ALL
             SELECT player_id, mode, started_at, challenge FROM lost_games WHERE player_id BETWEEN $1 AND $2
         ) AS unsettled WHERE player_id NOT IN (SELECT id FROM players WHERE erased = 1)",
    );
    let unsettled: Vec<UnsettledGame> = query.bind(first).bind(last).fetch_all(db).await?;
    let mut starts = Starts::new();
    let mut count = |player_id, mode: &str, period, games| {
        *starts.entry(PlayerPeriod { player_id, mode: mode.to_owned(), period }).or_default() +=
            games;
    };
    for UnsettledGame { player_id, mode, created_at, challenge } in unsettled {
        let challenge = challenge.map(|id| id.parse().unwrap_or_default());
        for period in periods_of(created_at.into(), challenge) {
            count(player_id, &mode, period, 1);
        }
    }
    for result in results {
        let begun =
            periods_of(result.started_at, result.challenge).into_iter().map(|period| (period, 1));
        for (period, games) in begun.chain(result.periods().into_iter().map(|period| (period, 0))) {
            count(result.player.0, &result.mode, period, games);
        }
    }
    Ok(starts)
}

fn standings(results: &[GameResult], counted: &Starts) -> Standings {
    let mut standings = Standings::new();
    for result in results {
        for period in result.periods() {
            let is_carried = result.is_carried_into(&period);
            let scope =
                PlayerPeriod { player_id: result.player.0, mode: result.mode.clone(), period };
            let counted = counted.get(&scope).copied().unwrap_or(0);
            for (metric, value) in result.metrics() {
                let standing = standings.entry((scope.clone(), metric.to_owned())).or_default();
                *standing = standing.with(result, is_carried, metric, value).proving(counted);
            }
        }
    }
    standings
}

/// How many games were started, and how many of those the standings include so far.
async fn stored_starts(
    db: &mut Connection,
    PlayerRange { first, last }: PlayerRange,
) -> Result<(Starts, Starts)> {
    let query = sql::query_as(
        "SELECT player_id, mode, period, started, counted FROM starts WHERE player_id BETWEEN $1 AND $2",
    );
    let rows: Vec<StoredStarts> = query.bind(first).bind(last).fetch_all(db).await?;
    let both = rows.into_iter().map(|StoredStarts { scope, started, counted }| {
        ((scope.clone(), started), (scope, counted))
    });
    Ok(both.unzip())
}

#[derive(FromRow)]
struct StoredStanding {
    #[sqlx(flatten)]
    scope: PlayerPeriod,
    metric: String,
    is_hidden: i64,
    #[sqlx(flatten)]
    standing: Standing,
}

/// A suspended player's are as they would be if the suspension were lifted.
async fn stored_standings(
    db: &mut Connection,
    PlayerRange { first, last }: PlayerRange,
    counted: &Starts,
) -> Result<Standings> {
    let query = sql::query_as(
        "SELECT s.*, mode, period, metric FROM (
             SELECT player_id, board_id, games, wins, draws, total, best, average, carried_games, carried_wins, proven_total, proven, CAST(0 AS BIGINT) AS is_hidden
             FROM standings WHERE player_id BETWEEN $1 AND $2
             UNION ALL
             SELECT player_id, board_id, games, wins, draws, total, best, average, carried_games, carried_wins, proven_total, 0, 1
             FROM suspended_standings WHERE player_id BETWEEN $1 AND $2
         ) AS s JOIN boards ON id = board_id",
    );
    let rows: Vec<StoredStanding> = query.bind(first).bind(last).fetch_all(db).await?;
    let keyed = rows.into_iter().map(|StoredStanding { scope, metric, is_hidden, standing }| {
        let started = counted.get(&scope).copied().unwrap_or(0);
        ((scope, metric), if is_hidden == 0 { standing } else { standing.proving(started) })
    });
    Ok(keyed.collect())
}
