//! Reading one game.

use sqlx::any::AnyRow;
use sqlx::{Executor, Row as _};
use uuid::Uuid;

use super::GameStore;
use crate::store::database::{Db, Error, Result, Subscription, Topic, sql};
use crate::store::records::{GameKey, GameName, GameRecord, Payload};

/// A query that gives a row for each seat of the games `g` that `$games` selects.
macro_rules! select_games {
    ($more_columns:expr, $games:expr, $order:literal) => {
        concat!(
            "SELECT g.id, g.public_id, g.mode, g.status, g.version, g.revision, g.checksum, ",
            $crate::store::cache_check::details_revision!(),
            " AS details_revision, g.listed, g.turn_seconds,
                g.rules_version, g.setup, g.seed, g.seed_is_secret, g.to_act, g.deadline, g.paused_until,
                g.end_reason, g.created_at, g.updated_at, g.unranked_reason, g.forked_from,
                g.forked_version, g.import_sha256, g.tournament, g.challenge, g.challenge_game,
                g.challenge_closes_at, (SELECT closed FROM challenges WHERE public_id = g.challenge) AS challenge_closed,
                (SELECT name FROM challenges WHERE public_id = g.challenge) AS challenge_name,
                s.bot, s.verdict, s.late, s.missed_turns, s.out_by,
                g.rated, g.host, g.queued_until, g.accepts_programs, g.rematch, s.reserved_for, s.declined, s.rating_change, s.rating_is_void,
                s.label, CASE WHEN s.share_token IS NULL THEN 0 ELSE 1 END AS shared,
                s.deleted, s.player_id AS holder, p.id AS player_id, p.public_id AS player_public_id, p.name AS player_name, p.program",
            $more_columns,
            " FROM games g JOIN seats s ON s.game_id = g.id
             LEFT JOIN players p ON p.id = COALESCE(s.player_id, s.reserved_for) AND p.erased = 0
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
    /// An error if it does not match its checksum or is behind its log, which leaves the record readable.
    pub state: Result<Payload>,
}

impl GameStore {
    pub async fn game(&self, id: Uuid) -> Result<Option<StoredGame>> {
        read_game(&self.0.reads(), id).await
    }

    pub async fn name_of(&self, game: GameKey) -> Result<Option<GameName>> {
        let query = sql::query_as("SELECT id, public_id, mode FROM games WHERE id = $1");
        Ok(query.bind(game.0).fetch_optional(&self.0.reads()).await?)
    }

    /// Subscribes to changes, whether made through this server or another.
    pub fn subscribe(&self, topic: Topic) -> Subscription {
        self.0.subscribe(topic)
    }
}

pub(super) async fn read_game(
    db: impl Executor<'_, Database = Db>,
    id: Uuid,
) -> Result<Option<StoredGame>> {
    let sql = select_games!(
        ", g.format, g.state,
         CASE WHEN s.seat = 0 THEN (SELECT MAX(version) FROM turns WHERE game_id = g.id) END AS logged",
        "g.public_id = $1",
        "s.seat"
    );
    let rows = sql::query(sql).bind(id.to_string()).fetch_all(db).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let record = GameRecord::from_rows(first, &rows)?;
    // A game that no player has is gone, even if its rows are not deleted yet, unless it is kept for review.
    let may_be_reviewed = record.is_public() || record.challenge_game().is_some();
    let has_a_player = record
        .seats
        .iter()
        .any(|seat| seat.holder().is_some() && (may_be_reviewed || !seat.deleted));
    Ok(has_a_player.then(|| StoredGame { state: read_state(&record, first), record }))
}

fn read_state(record: &GameRecord, row: &AnyRow) -> Result<Payload> {
    let Some(state) = record.state_in(row)? else {
        return Err(Error::Damaged("the state does not match its checksum".to_owned()));
    };
    match row.try_get::<Option<i64>, _>("logged")? {
        Some(logged) if logged > record.version => Err(Error::Damaged(format!(
            "it is at version {}, but its log has {logged}",
            record.version
        ))),
        _ => Ok(state),
    }
}
