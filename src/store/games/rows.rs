//! Writing a game's record into its row and its seats' rows.

use sqlx::Row as _;

use super::storage::{self, BYTES_A_GAME};
use crate::store::database::{Connection, row, with_rows};
use crate::store::records::{GameKey, GameRecord, Payload, RatingChange, Source};
use crate::time::Time;

row! {
    struct GameRow<'a> {
        public_id: String,
        mode: &'a str,
        status: &'a str,
        version: i64,
        revision: i64,
        ranked: i64,
        unranked_reason: Option<&'a str>,
        listed: i64,
        rated: i64,
        host: i64,
        rules_version: i64,
        setup: &'a str,
        seed: &'a [u8],
        seed_is_secret: i64,
        to_act: Option<i64>,
        deadline: Option<i64>,
        turn_seconds: Option<i64>,
        queued_until: Option<i64>,
        accepts_programs: i64,
        end_reason: Option<&'a str>,
        created_at: i64,
        updated_at: i64,
        format: i64,
        checksum: i64,
        state: &'a str,
        stored_bytes: i64,
        forked_from: Option<String>,
        forked_version: Option<i64>,
        import_sha256: Option<&'a str>,
        tournament: Option<String>,
        challenge: Option<String>,
        challenge_game: Option<i64>,
        challenge_closes_at: Option<i64>,
        clear_at: Option<i64>,
    }
}

/// `clear_at` is for a copy that is still being written, and is deleted then unless it is finished.
pub(super) async fn insert_game_row(
    db: &mut Connection,
    game: &GameRecord,
    state: &Payload,
    clear_at: Option<Time>,
) -> sqlx::Result<GameKey> {
    let (parent, challenge) = (game.parent(), game.challenge_game());
    let row = GameRow {
        public_id: game.id.to_string(),
        mode: &game.mode,
        status: game.stage.status().into(),
        version: game.version,
        revision: game.stamp.revision,
        ranked: game.unranked.is_none().into(),
        unranked_reason: game.unranked.map(Into::into),
        listed: game.listed.into(),
        rated: game.rated.into(),
        host: game.host.0.into(),
        rules_version: game.rules_version,
        setup: &game.setup,
        seed: game.seed.as_bytes(),
        seed_is_secret: game.seed_is_secret.into(),
        to_act: game.stage.to_act().map(|seat| seat.0.into()),
        deadline: game.stage.deadline().map(Time::micros),
        turn_seconds: game.turn_seconds.map(Into::into),
        queued_until: game.queued_until.map(Time::micros),
        accepts_programs: game.accepts_programs.into(),
        end_reason: game.stage.end_reason(),
        created_at: game.created_at.micros(),
        updated_at: game.updated_at.micros(),
        format: state.format,
        checksum: game.checksum(state),
        state: &state.json,
        stored_bytes: BYTES_A_GAME.saturating_add_unsigned(state.json.len() as u64),
        forked_from: parent.map(|parent| parent.id.to_string()),
        forked_version: parent.map(|parent| parent.version),
        import_sha256: match &game.source {
            Some(Source::Import { sha256 }) => Some(sha256),
            _ => None,
        },
        tournament: game.tournament().map(|id| id.to_string()),
        challenge: challenge.map(|game| game.challenge.to_string()),
        challenge_game: challenge.map(|game| game.number),
        challenge_closes_at: challenge.map(|game| game.closes_at.micros()),
        clear_at: clear_at.map(Time::micros),
    };
    let query = with_rows(db, "INSERT INTO games ({columns}) VALUES {values} RETURNING id", [row]);
    query.fetch_one(db).await?.try_get("id").map(GameKey)
}

row! {
    struct NewSeatRow<'a> {
        game_id: i64,
        seat: i64,
        player_id: Option<i64>,
        bot: Option<&'a str>,
        creation_key: Option<&'a str>,
        reserved_for: Option<i64>,
    }
}

/// The idempotency key goes into the host's seat.
pub(super) async fn insert_seats(
    db: &mut Connection,
    key: GameKey,
    game: &GameRecord,
    idempotency_key: Option<&str>,
) -> sqlx::Result<()> {
    let rows = game.numbered_seats().map(|(seat, held)| NewSeatRow {
        game_id: key.0,
        seat: seat.0.into(),
        player_id: held.holder().map(|player| player.0),
        bot: held.bot.as_deref(),
        creation_key: idempotency_key.filter(|_| seat == game.host),
        reserved_for: held.reserved_for.map(|player| player.0),
    });
    let query =
        with_rows(db, "INSERT INTO seats ({columns}) VALUES {values}", rows.collect::<Vec<_>>());
    query.execute(db).await.map(drop)
}

row! {
    struct ChangedSeatRow<'a> {
        game: i64,
        seat: i64,
        player_id: Option<i64>,
        verdict: Option<&'a str>,
        missed_turns: i64,
        out_by: Option<&'a str>,
        finished_at: Option<i64>,
        game_mode: Option<&'a str>,
        rating_change: Option<i64>,
        rating_is_void: i64,
        late: i64,
        declined: i64,
    }
}

/// A label, a share token or a deletion never passes to the next holder of a seat.
pub(super) async fn update_seats(
    db: &mut Connection,
    key: GameKey,
    game: &GameRecord,
) -> sqlx::Result<()> {
    let sql = "
        WITH changed ({columns}) AS (VALUES {values})
        UPDATE seats SET player_id = c.player_id, verdict = c.verdict, missed_turns = c.missed_turns,
            out_by = c.out_by, finished_at = c.finished_at, game_mode = c.game_mode, rating_change = c.rating_change,
            rating_is_void = c.rating_is_void, late = c.late, declined = c.declined,
            label = CASE WHEN seats.player_id = c.player_id THEN label END,
            search_label = CASE WHEN seats.player_id = c.player_id THEN search_label END,
            share_token = CASE WHEN seats.player_id = c.player_id THEN share_token END,
            deleted = CASE WHEN seats.player_id = c.player_id THEN deleted ELSE 0 END
        FROM changed c WHERE seats.game_id = c.game AND seats.seat = c.seat";
    let is_finished = game.stage.is_finished();
    let rows = game.numbered_seats().map(|(seat, held)| ChangedSeatRow {
        game: key.0,
        seat: seat.0.into(),
        player_id: held.holder().map(|player| player.0),
        verdict: held.verdict.as_deref(),
        missed_turns: held.missed_turns.into(),
        out_by: held.out_by.map(Into::into),
        finished_at: is_finished.then_some(game.updated_at.micros()),
        game_mode: is_finished.then_some(&game.mode),
        rating_change: held.rating_change.map(|change| change.amount().0),
        rating_is_void: (held.rating_change == Some(RatingChange::Void)).into(),
        late: held.is_late.into(),
        declined: held.is_declined.into(),
    });
    with_rows(db, sql, rows.collect::<Vec<_>>()).execute(&mut *db).await?;
    if is_finished {
        storage::charge(db, key).await?;
    }
    Ok(())
}
