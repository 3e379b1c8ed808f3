//! A game's place in a list.

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};

use super::{GameName, GameRecord};

/// A place in a list of games.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Bookmark(pub(in crate::store) i64, pub(in crate::store) i64);

impl Bookmark {
    pub const START: Self = Self(i64::MAX, i64::MAX);
}

pub(crate) struct Listed {
    pub place: Bookmark,
    pub name: GameName,
    pub game: sqlx::Result<GameRecord>,
}

impl Listed {
    /// A damaged game keeps its place, so that it neither hides the others nor cuts their list short.
    pub(in crate::store) fn from_rows(rows: &[AnyRow]) -> sqlx::Result<Vec<Self>> {
        let key = |row: &AnyRow| row.try_get::<i64, _>("id").ok();
        let games = rows.chunk_by(|a, b| key(a) == key(b)).map(|seats| {
            let game = &seats[0];
            let place = Bookmark(game.try_get("updated_at")?, game.try_get("id")?);
            Ok(Self {
                place,
                name: GameName::from_row(game)?,
                game: GameRecord::from_rows(game, seats),
            })
        });
        games.collect()
    }
}
