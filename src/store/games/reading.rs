//! Reading one game.

use sqlx::any::AnyRow;
use sqlx::{Executor, Row as _};
use uuid::Uuid;

use super::GameStore;
use crate::store::database::{Db, Error, Result, Subscription};
use crate::store::records::{GameRecord, Payload};

/// A query that gives a row for each seat of the games `g` that `$games` selects.
macro_rules! select_games {
    ($more_columns:literal, $games:expr, $order:literal) => {
        concat!(
            "SELECT g.id, g.public_id, g.mode, g.status, g.version, g.revision, g.ranked, g.listed,
                g.rules_version, g.setup, g.seed, g.seed_is_secret, g.to_act, g.deadline,
                g.end_reason, g.created_at, g.updated_at, s.bot, s.verdict, s.player_id,
                p.public_id AS player_public_id, p.name AS player_name",
            $more_columns,
            " FROM games g JOIN seats s ON s.game_id = g.id LEFT JOIN players p ON p.id = s.player_id
             WHERE ",
            $games,
            " ORDER BY ",
            $order,
        )
    };
}
pub(in crate::store) use select_games;

pub(crate) struct StoredGame {
    pub record: GameRecord,
    /// An error if it does not match its checksum, which leaves the record readable.
    pub state: Result<Payload>,
}

impl GameStore {
    pub async fn game(&self, id: Uuid) -> Result<Option<StoredGame>> {
        read_game(&self.0.reads(), id).await
    }

    /// Word of each change to a game, through this server or another.
    pub fn subscribe(&self, game: Uuid) -> Subscription {
        self.0.subscribe(game)
    }
}

pub(super) async fn read_game(
    db: impl Executor<'_, Database = Db>,
    id: Uuid,
) -> Result<Option<StoredGame>> {
    let sql = select_games!(", g.format, g.checksum, g.state", "g.public_id = $1", "s.seat");
    let rows = sqlx::query(sql).bind(id.to_string()).fetch_all(db).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let record = GameRecord::from_rows(first, &rows)?;
    Ok(Some(StoredGame { state: read_state(&record, first), record }))
}

fn read_state(record: &GameRecord, row: &AnyRow) -> Result<Payload> {
    let state = Payload { format: row.try_get("format")?, json: row.try_get("state")? };
    if record.checksum(&state) != row.try_get::<i64, _>("checksum")? {
        return Err(Error::Damaged("the state does not match its checksum".to_owned()));
    }
    Ok(state)
}
