//! Committing turns, and reading their log.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use utoipa::ToSchema;

use super::games::Row;
use super::values::with_rows;
use super::{
    Connection, GameKey, GameRecord, GameResult, Newcomer, Payload, PlayerKey, Result, Status,
    Store, TokenHash, standings,
};
use crate::time::Time;

/// All that one accepted action changes. It is committed whole or not at all.
pub(crate) struct Advance {
    /// The game after the action, one revision on from the one that was played.
    pub game: GameRecord,
    pub state: Payload,
    pub seat: u8,
    pub entry: Payload,
    pub idempotency_key: Option<(PlayerKey, String)>,
    /// The token that asked for it, which must not have been revoked.
    pub token: Option<TokenHash>,
    pub seats_changed: bool,
    pub newcomer: Option<Newcomer>,
    pub results: Vec<GameResult>,
}

/// One version in a game's log.
pub(crate) struct TurnRecord {
    pub version: i64,
    pub seat: u8,
    pub entry: Payload,
    pub at: Time,
}

/// Which end of a game's history comes first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    #[default]
    Oldest,
    Newest,
}

impl FromRow<'_, Row> for TurnRecord {
    fn from_row(row: &Row) -> sqlx::Result<Self> {
        let (version, seat, at, format, json): (i64, i64, i64, i64, String) =
            FromRow::from_row(row)?;
        let seat = seat.try_into().map_err(sqlx::Error::decode)?;
        Ok(Self { version, seat, entry: Payload { format, json }, at: at.into() })
    }
}

macro_rules! select_turns {
    ($rest:literal) => {
        concat!(
            "SELECT version, seat, played_at, format, entry FROM turns WHERE game_id = $1 ",
            $rest
        )
    };
}

impl Store {
    /// Commits a turn. Returns false, having changed nothing, if the game has moved on, the token
    /// is revoked, the idempotency key is used or a newcomer has no room: the database decides
    /// every race.
    pub async fn advance(&self, advance: Advance) -> Result<bool> {
        self.writer.advance(advance).await
    }

    /// Up to `limit` turns whose versions lie strictly between `above` and `below`.
    pub async fn turns(
        &self,
        game: GameKey,
        (above, below): (i64, i64),
        order: Order,
        limit: u32,
    ) -> Result<Vec<TurnRecord>> {
        let sql = match order {
            Order::Oldest => {
                select_turns!("AND version > $2 AND version < $3 ORDER BY version LIMIT $4")
            }
            Order::Newest => {
                select_turns!("AND version > $2 AND version < $3 ORDER BY version DESC LIMIT $4")
            }
        };
        let query = sqlx::query_as(sql).bind(game.0).bind(above).bind(below).bind(i64::from(limit));
        Ok(query.fetch_all(&self.reads()).await?)
    }

    pub async fn turn_with_key(
        &self,
        game: GameKey,
        owner: PlayerKey,
        key: &str,
    ) -> Result<Option<TurnRecord>> {
        let query = sqlx::query_as(select_turns!("AND key_owner = $2 AND idempotency_key = $3"));
        Ok(query.bind(game.0).bind(owner.0).bind(key).fetch_optional(&self.reads()).await?)
    }
}

/// Writes a batch of turns in two statements, and says of each whether it was accepted.
pub(super) async fn write_all(
    db: &mut Connection,
    advances: &[&Advance],
) -> sqlx::Result<Vec<bool>> {
    let contenders = contenders(db, advances).await?;
    let mut updated = update_games(db, &contenders).await?;
    let accepted: Vec<_> =
        contenders.into_iter().filter(|a| updated.contains(&a.game.key)).collect();
    append_to_log(db, &accepted).await?;
    for advance in accepted {
        if advance.seats_changed {
            update_seats(db, &advance.game).await?;
        }
        for result in &advance.results {
            standings::record(db, result).await?;
        }
    }
    Ok(advances.iter().map(|advance| updated.remove(&advance.game.key)).collect())
}

/// Of two turns on one game, or two that seat one player, only the first is tried.
async fn contenders<'a>(
    db: &mut Connection,
    advances: &[&'a Advance],
) -> sqlx::Result<Vec<&'a Advance>> {
    let (mut games, mut newcomers) = (HashSet::new(), HashSet::new());
    let mut contenders = Vec::with_capacity(advances.len());
    for &advance in advances.iter().filter(|advance| games.insert(advance.game.key)) {
        let may_try = match advance.newcomer {
            Some(newcomer) => {
                newcomers.insert(newcomer.player) && newcomer.has_room(&mut *db).await?
            }
            None => true,
        };
        contenders.extend(may_try.then_some(advance));
    }
    Ok(contenders)
}

async fn update_games(
    db: &mut Connection,
    advances: &[&Advance],
) -> sqlx::Result<HashSet<GameKey>> {
    if advances.is_empty() {
        return Ok(HashSet::new());
    }
    let sql = "
        WITH played (game, revision, version, status, to_act, deadline, end_reason, at, format,
                     checksum, state, token, key_owner, idempotency_key) AS (VALUES {values})
        UPDATE games SET revision = p.revision, version = p.version, status = p.status,
            to_act = p.to_act, deadline = p.deadline, end_reason = p.end_reason, updated_at = p.at,
            format = p.format, checksum = p.checksum, state = p.state
        FROM played p
        WHERE games.id = p.game AND games.revision = p.revision - 1
          AND (p.token IS NULL OR EXISTS (SELECT 1 FROM tokens WHERE hash = p.token))
          AND NOT EXISTS (SELECT 1 FROM turns t WHERE t.game_id = p.game
                          AND t.key_owner = p.key_owner AND t.idempotency_key = p.idempotency_key)
        RETURNING id";
    let mut query = sqlx::query_scalar(with_rows(db, sql, advances.len(), 14));
    for advance @ Advance { game, state, token, .. } in advances {
        let (key_owner, key) = advance.key_columns();
        query = query
            .bind(game.key.0)
            .bind(game.revision)
            .bind(game.version)
            .bind(<&str>::from(game.status))
            .bind(game.to_act.map(i64::from))
            .bind(game.deadline.map(Time::micros))
            .bind(&game.end_reason)
            .bind(game.updated_at.micros())
            .bind(state.format)
            .bind(game.checksum(state))
            .bind(&state.json)
            .bind(token.as_ref().map(|token| &token[..]))
            .bind(key_owner)
            .bind(key);
    }
    Ok(query.fetch_all(db).await?.into_iter().map(GameKey).collect())
}

async fn append_to_log(db: &mut Connection, advances: &[&Advance]) -> sqlx::Result<()> {
    if advances.is_empty() {
        return Ok(());
    }
    let sql = "INSERT INTO turns (game_id, version, seat, key_owner, idempotency_key, played_at,
                                  format, entry) VALUES {values}";
    let mut query = sqlx::query(with_rows(db, sql, advances.len(), 8));
    for advance @ Advance { game, seat, entry, .. } in advances {
        let (key_owner, key) = advance.key_columns();
        query = query.bind(game.key.0).bind(game.version).bind(i64::from(*seat));
        query = query.bind(key_owner).bind(key).bind(game.updated_at.micros());
        query = query.bind(entry.format).bind(&entry.json);
    }
    query.execute(db).await.map(drop)
}

async fn update_seats(db: &mut Connection, game: &GameRecord) -> sqlx::Result<()> {
    let sql = "
        WITH changed (game, seat, player_id, verdict, finished_at) AS (VALUES {values})
        UPDATE seats SET player_id = c.player_id, verdict = c.verdict, finished_at = c.finished_at
        FROM changed c WHERE seats.game_id = c.game AND seats.seat = c.seat";
    let finished_at = (game.status == Status::Finished).then_some(game.updated_at.micros());
    let mut query = sqlx::query(with_rows(db, sql, game.seats.len(), 5));
    for (number, seat) in (0_i64..).zip(&game.seats) {
        query = query.bind(game.key.0).bind(number).bind(seat.player_key());
        query = query.bind(&seat.verdict).bind(finished_at);
    }
    query.execute(db).await.map(drop)
}

impl Advance {
    fn key_columns(&self) -> (Option<i64>, Option<&str>) {
        self.idempotency_key.as_ref().map(|(owner, key)| (owner.0, key.as_str())).unzip()
    }
}
