//! A game's log.

use std::ops::Range;

use serde::Serialize;
use uuid::Uuid;

use super::GameStore;
use super::reading::{StoredGame, read_game};
use crate::engine::Seat;
use crate::store::database::{Connection, Error, Result, padded, row, sql, with_rows};
use crate::store::records::{GameKey, Payload, Player, PlayerKey, TurnRecord};
use crate::time::Time;

/// Which end of a log comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    Oldest,
    Newest,
}

macro_rules! select_turns {
    ($rest:literal) => {
        concat!(
            "SELECT version, kind, seat, player_id, played_at, format, entry, deadline
             FROM turns WHERE game_id = $1 ",
            $rest
        )
    };
}

/// Turns as the lines of one text, since fetching a row through the driver costs several times as
/// much as replaying it. An entry is JSON on one line.
macro_rules! select_lines {
    ($rest:literal) => {
        concat!(
            "SELECT COALESCE(string_agg(
                 version || ' ' || kind || ' ' || seat || ' ' || played_at || ' ' || format || ' ' ||
                 COALESCE(CAST(player_id AS TEXT), '') || ' ' || COALESCE(CAST(deadline AS TEXT), '') || ' ' || entry,
                 $4), '')
             FROM turns WHERE game_id = $1 AND version > $2 AND version <= $3 ",
            $rest
        )
    };
}

impl GameStore {
    /// Up to `limit` turns with these versions.
    pub async fn turns(
        &self,
        game: GameKey,
        versions: Range<i64>,
        order: Order,
        limit: u32,
    ) -> Result<Vec<TurnRecord>> {
        let sql = match order {
            Order::Oldest => {
                select_turns!("AND version >= $2 AND version < $3 ORDER BY version LIMIT $4")
            }
            Order::Newest => {
                select_turns!("AND version >= $2 AND version < $3 ORDER BY version DESC LIMIT $4")
            }
        };
        let query = sql::query_as(sql)
            .bind(game.0)
            .bind(versions.start)
            .bind(versions.end)
            .bind(i64::from(limit));
        Ok(query.fetch_all(&self.0.reads()).await?)
    }

    /// The turns after one version and up to another, oldest first.
    pub async fn log_chunk(&self, game: GameKey, after: i64, last: i64) -> Result<Vec<TurnRecord>> {
        self.turns_as_lines(select_lines!(""), game, after, last).await
    }

    /// The undos up to a version, oldest first.
    pub async fn undos(&self, game: GameKey, last: i64) -> Result<Vec<TurnRecord>> {
        self.turns_as_lines(select_lines!("AND kind = 'undone'"), game, 0, last).await
    }

    async fn turns_as_lines(
        &self,
        sql: &'static str,
        game: GameKey,
        after: i64,
        last: i64,
    ) -> Result<Vec<TurnRecord>> {
        let query = sql::query_scalar(sql).bind(game.0).bind(after).bind(last).bind("\n");
        let lines: String = query.fetch_one(&self.0.reads()).await?;
        let turns = lines.lines().map(turn_in).collect::<Option<Vec<_>>>();
        let mut turns =
            turns.ok_or_else(|| Error::Damaged(format!("a turn after version {after}")))?;
        turns.sort_by_key(|turn| turn.version);
        Ok(turns)
    }

    pub async fn turn_with_key(
        &self,
        game: GameKey,
        owner: PlayerKey,
        key: &str,
    ) -> Result<Option<TurnRecord>> {
        let query = sql::query_as(select_turns!("AND player_id = $2 AND idempotency_key = $3"));
        Ok(query.bind(game.0).bind(owner.0).bind(key).fetch_optional(&self.0.reads()).await?)
    }

    pub async fn times_joined(&self, game: GameKey, player: PlayerKey) -> Result<i64> {
        let query = sql::query_scalar(
            "SELECT COUNT(*) FROM turns WHERE game_id = $1 AND player_id = $2 AND kind = 'joined'",
        );
        Ok(query.bind(game.0).bind(player.0).fetch_one(&self.0.reads()).await?)
    }

    /// The seats whose people have taken an action.
    pub async fn seats_that_acted(&self, game: GameKey) -> Result<Vec<Seat>> {
        let query = sql::query_scalar(
            "SELECT DISTINCT seat FROM turns WHERE game_id = $1 AND kind = 'acted'",
        );
        let seats: Vec<i64> = query.bind(game.0).fetch_all(&self.0.reads()).await?;
        Ok(seats.into_iter().filter_map(|seat| seat.try_into().ok().map(Seat)).collect())
    }

    /// Someone whom a log names, unless their account has been erased.
    pub async fn player_in_log(&self, player: PlayerKey) -> Result<Option<Player>> {
        let query = sql::query_as(
            "SELECT id, public_id, name, program FROM players WHERE id = $1 AND erased = 0",
        );
        Ok(query.bind(player.0).fetch_optional(&self.0.reads()).await?)
    }

    /// A game and its whole log from one snapshot, read on a connection that play does not use.
    pub async fn game_with_log(&self, id: Uuid) -> Result<Option<(StoredGame, Vec<TurnRecord>)>> {
        let mut snapshot = self.0.snapshot().await?;
        let Some(game) = read_game(&mut *snapshot, id).await? else { return Ok(None) };
        let query = sql::query_as(select_turns!("ORDER BY version")).bind(game.record.key.0);
        Ok(Some((game, query.fetch_all(&mut *snapshot).await?)))
    }
}

/// The inverse of `select_lines!`. A new column of `turns` must go into both.
fn turn_in(line: &str) -> Option<TurnRecord> {
    let [version, kind, seat, at, format, player, deadline, json] =
        *line.splitn(8, ' ').collect::<Vec<_>>()
    else {
        return None;
    };
    Some(TurnRecord {
        version: version.parse().ok()?,
        kind: kind.parse().ok()?,
        seat: Seat(seat.parse().ok()?),
        player: player.parse().ok().map(PlayerKey),
        entry: Payload { format: format.parse().ok()?, json: json.to_owned() },
        at: at.parse::<i64>().ok()?.into(),
        deadline: deadline.parse::<i64>().ok().map(Time::from),
    })
}

pub(super) struct NewTurn<'a> {
    pub game: GameKey,
    pub turn: &'a TurnRecord,
    pub idempotency_key: Option<&'a str>,
}

row! {
    struct TurnRow<'a> {
        /// `None` in a row of padding. It must come first, as `column1`.
        game_id: Option<i64>,
        version: i64,
        kind: &'a str,
        seat: i64,
        player_id: Option<i64>,
        idempotency_key: Option<&'a str>,
        played_at: i64,
        deadline: Option<i64>,
        format: i64,
        entry: &'a str,
    }
}

pub(super) async fn append(db: &mut Connection, turns: &[NewTurn<'_>]) -> sqlx::Result<()> {
    let Some(first) = turns.first() else { return Ok(()) };
    let rows = padded(turns).map(|row| {
        let &NewTurn { turn, idempotency_key, .. } = row.unwrap_or(first);
        TurnRow {
            game_id: row.map(|new| new.game.0),
            version: turn.version,
            kind: turn.kind.into(),
            seat: turn.seat.0.into(),
            player_id: turn.player.map(|player| player.0),
            idempotency_key,
            played_at: turn.at.micros(),
            deadline: turn.deadline.map(Time::micros),
            format: turn.entry.format,
            entry: &turn.entry.json,
        }
    });
    let sql = "INSERT INTO turns ({columns}) SELECT * FROM (VALUES {values}) AS added WHERE column1 IS NOT NULL";
    with_rows(db, sql, rows).execute(db).await.map(drop)
}
