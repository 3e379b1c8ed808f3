//! A game as an item of a list.

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use super::columns::optional;
use super::{GameName, GameRecord, InvitationKind, Payload, Status};
use crate::time::Time;

/// A position in a list of games.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct ListCursor {
    /// What the list is ordered by, which is usually a time.
    pub(in crate::store) place: i64,
    /// The row's key, which breaks ties.
    pub(in crate::store) id: i64,
}

impl ListCursor {
    pub const START: Self = Self { place: i64::MAX, id: i64::MAX };
}

pub(crate) struct Listed {
    pub place: ListCursor,
    pub name: GameName,
    pub game: sqlx::Result<GameRecord>,
    /// Only if it was asked for, and is not damaged.
    pub state: Option<Payload>,
}

impl Listed {
    /// A damaged game keeps its position, so that it neither hides the others nor cuts their list short.
    pub(in crate::store) fn from_rows(rows: &[AnyRow]) -> sqlx::Result<Vec<Self>> {
        let key = |row: &AnyRow| row.try_get::<i64, _>("id").ok();
        let games = rows.chunk_by(|a, b| key(a) == key(b)).map(|seats| {
            let game = &seats[0];
            let place = ListCursor { place: game.try_get("place")?, id: game.try_get("id")? };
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
    /// When its place in a queue expires, while it has one.
    pub lapses_at: Option<Time>,
    /// Only while the player has no seat in it, but is asked to take one.
    pub invitation: Option<InvitationKind>,
    /// Whether a seat is free because its invitee said no.
    pub is_declined: bool,
}

impl GameHeader {
    pub(in crate::store) fn from_row(row: &AnyRow) -> Option<Self> {
        let number = |column| row.try_get::<Option<i64>, _>(column).ok();
        let text = |column| row.try_get::<String, _>(column).ok();
        let status = text("status")?.parse().ok()?;
        Some(Self {
            id: text("public_id")?.parse().ok()?,
            mode: text("mode")?,
            version: number("version")??,
            status,
            invitation: optional(row, "invitation").ok()?,
            is_declined: number("declined")? == Some(1),
            your_turn: number("to_act")? == Some(number("seat")??),
            updated_at: number("updated_at")??.into(),
            lapses_at: number("queued_until")?
                .filter(|_| status == Status::Waiting)
                .map(Time::from),
        })
    }
}
