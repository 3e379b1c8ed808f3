//! A game's place in a list.

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use super::{GameName, GameRecord, Payload, Status};
use crate::time::Time;

/// A place in a list of games.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct ListCursor(pub(in crate::store) i64, pub(in crate::store) i64);

impl ListCursor {
    pub const START: Self = Self(i64::MAX, i64::MAX);
}

pub(crate) struct Listed {
    pub place: ListCursor,
    pub name: GameName,
    pub game: sqlx::Result<GameRecord>,
    /// Where it was asked for, and is whole.
    pub state: Option<Payload>,
}

impl Listed {
    /// A damaged game keeps its place, so that it neither hides the others nor cuts their list short.
    pub(in crate::store) fn from_rows(rows: &[AnyRow]) -> sqlx::Result<Vec<Self>> {
        let key = |row: &AnyRow| row.try_get::<i64, _>("id").ok();
        let games = rows.chunk_by(|a, b| key(a) == key(b)).map(|seats| {
            let game = &seats[0];
            let place = ListCursor(game.try_get("place")?, game.try_get("id")?);
            let record = GameRecord::from_rows(game, seats);
            let state = record.as_ref().ok().and_then(|record| record.state_in(game).ok()?);
            Ok(Self { place, name: GameName::from_row(game)?, game: record, state })
        });
        games.collect()
    }
}

/// How one of a player's games stands.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GameHeader {
    pub id: Uuid,
    pub mode: String,
    pub version: i64,
    pub status: Status,
    pub your_turn: bool,
    pub updated_at: Time,
    /// When its place in a queue lapses, while it has one.
    pub lapses_at: Option<Time>,
}

impl GameHeader {
    pub(in crate::store) fn from_row(row: &AnyRow) -> Option<Self> {
        let (id, mode, version, status, to_act, seat, updated_at, queued_until) =
            <(String, String, i64, String, Option<i64>, i64, i64, Option<i64>)>::from_row(row)
                .ok()?;
        let (id, status) = (id.parse().ok()?, status.parse().ok()?);
        Some(Self {
            id,
            mode,
            version,
            status,
            your_turn: to_act == Some(seat),
            updated_at: updated_at.into(),
            lapses_at: queued_until.filter(|_| status == Status::Waiting).map(Time::from),
        })
    }
}
