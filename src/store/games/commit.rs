//! Committing turns.

use std::collections::{HashMap, HashSet};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::{GameStore, deadlines, log, queue, quota, storage};
use crate::store::database::{Connection, Result, padded, with_rows};
use crate::store::records::{Accepted, GameKey, GameRecord, TurnCommit};
use crate::store::{challenges, rankings};
use crate::time::Time;

impl GameStore {
    /// Commits a turn. Returns `None`, having changed nothing, if the game has moved on, the token
    /// is revoked, the idempotency key is used, a quota is spent or the challenge of its result has
    /// closed: the database decides every race.
    pub async fn commit_turn(&self, advance: TurnCommit) -> Result<Option<Accepted>> {
        self.0.writer.advance(advance).await
    }
}

/// Writes a batch of turns in two statements, and says of each whether it was accepted.
pub(in crate::store) fn write_turns<'a>(
    db: &'a mut Connection,
    advances: &'a [&'a TurnCommit],
) -> BoxFuture<'a, sqlx::Result<Vec<Option<Accepted>>>> {
    write_all(db, advances).boxed()
}

async fn write_all(
    db: &mut Connection,
    advances: &[&TurnCommit],
) -> sqlx::Result<Vec<Option<Accepted>>> {
    let contenders = contenders(db, advances).await?;
    let mut updated = update_games(db, &contenders).await?;
    let accepted: Vec<_> =
        contenders.into_iter().filter(|a| updated.contains_key(&a.game.key)).collect();
    let turns = accepted.iter().map(|a| (a.game.key, &a.turn, a.idempotency_key.as_deref()));
    log::append(db, &turns.collect::<Vec<_>>()).await?;
    for advance in accepted {
        if advance.seats_changed {
            update_seats(db, advance.game.key, &advance.game).await?;
            if advance.game.stage.deadline().is_some() {
                deadlines::start_counting(db, advance.game.updated_at).await?;
            }
        }
        for moved in &advance.ratings {
            rankings::rate(db, &advance.game.mode, moved).await?;
        }
        for result in &advance.results {
            rankings::record(db, advance.game.key, result).await?;
        }
    }
    Ok(advances.iter().map(|advance| updated.remove(&advance.game.key)).collect())
}

/// Of two turns on one game, or two that seat or rate one player, only the first is tried.
async fn contenders<'a>(
    db: &mut Connection,
    advances: &[&'a TurnCommit],
) -> sqlx::Result<Vec<&'a TurnCommit>> {
    let (mut games, mut people) = (HashSet::new(), HashSet::new());
    let mut contenders = Vec::with_capacity(advances.len());
    for &advance in advances.iter().filter(|advance| games.insert(advance.game.key)) {
        let mut may_try = true;
        if let Some(quota) = advance.quota {
            may_try &= people.insert(quota.player)
                && quota.excess(quota::usage_of(&mut *db, quota.player).await?).is_none();
            if let Some(queue) = quota.queue {
                may_try &= queue::place_in(&mut *db, queue, quota.player).await?.is_none();
            }
        }
        for moved in &advance.ratings {
            may_try &= people.insert(moved.player)
                && rankings::rating_of(&mut *db, moved.player, &advance.game.mode).await?
                    == moved.before;
        }
        for challenge in advance.results.iter().filter_map(|result| result.challenge) {
            may_try &= !challenges::is_closed(db, challenge).await?;
        }
        contenders.extend(may_try.then_some(advance));
    }
    Ok(contenders)
}

async fn update_games(
    db: &mut Connection,
    advances: &[&TurnCommit],
) -> sqlx::Result<HashMap<GameKey, Accepted>> {
    if advances.is_empty() {
        return Ok(HashMap::new());
    }
    let sql = "
        WITH played (game, public_id, old_revision, old_checksum, revision, version, status, to_act,
                     deadline, end_reason, at, format, checksum, state, token, player, idempotency_key,
                     turn_bytes) AS (VALUES {values})
        UPDATE games SET revision = p.revision, version = p.version, status = p.status,
            to_act = p.to_act, deadline = p.deadline, end_reason = p.end_reason, updated_at = p.at,
            format = p.format, checksum = p.checksum, state = p.state,
            stored_bytes = stored_bytes + p.turn_bytes + octet_length(p.state) - octet_length(games.state)
        FROM played p
        WHERE games.id = p.game AND games.public_id = p.public_id
          AND games.revision = p.old_revision AND games.checksum = p.old_checksum
          AND (p.token IS NULL OR (SELECT 1 FROM tokens WHERE hash = p.token) = 1)
          AND NOT EXISTS (SELECT 1 FROM turns t WHERE t.game_id = p.game
                          AND t.player_id = p.player AND t.idempotency_key = p.idempotency_key)
        RETURNING id, details_revision";
    let rows = padded(advances);
    let mut query = sqlx::query_as(with_rows(db, sql, rows.len(), 18));
    for row in rows {
        let TurnCommit { game, played_from, state, turn, idempotency_key, token, .. } =
            row.unwrap_or(&advances[0]);
        query = query
            .bind(row.map(|_| game.key.0))
            .bind(game.id.to_string())
            .bind(played_from.revision)
            .bind(played_from.checksum)
            .bind(game.stamp.revision)
            .bind(game.version)
            .bind(<&str>::from(game.stage.status()))
            .bind(game.stage.to_act().map(|seat| i64::from(seat.0)))
            .bind(game.stage.deadline().map(Time::micros))
            .bind(game.stage.end_reason())
            .bind(game.updated_at.micros())
            .bind(state.format)
            .bind(game.stamp.checksum)
            .bind(&state.json)
            .bind(token.as_ref().map(|token| &token[..]))
            .bind(turn.player.map(|player| player.0))
            .bind(idempotency_key)
            .bind(storage::bytes_of(turn, idempotency_key.as_deref()));
    }
    let accepted = |(key, details_revision)| (GameKey(key), Accepted { details_revision });
    Ok(query.fetch_all(db).await?.into_iter().map(accepted).collect())
}

/// What is the holder's own never passes to the next holder of a seat.
pub(super) async fn update_seats(
    db: &mut Connection,
    key: GameKey,
    game: &GameRecord,
) -> sqlx::Result<()> {
    let sql = "
        WITH changed (game, seat, player_id, verdict, missed_turns, out_by, finished_at, game_mode,
                      rating_change, late)
            AS (VALUES {values})
        UPDATE seats SET player_id = c.player_id, verdict = c.verdict, missed_turns = c.missed_turns,
            out_by = c.out_by, finished_at = c.finished_at, game_mode = c.game_mode, rating_change = c.rating_change,
            late = c.late,
            label = CASE WHEN seats.player_id = c.player_id THEN label END,
            share_token = CASE WHEN seats.player_id = c.player_id THEN share_token END,
            deleted = CASE WHEN seats.player_id = c.player_id THEN deleted ELSE 0 END
        FROM changed c WHERE seats.game_id = c.game AND seats.seat = c.seat";
    let finished_at = game.stage.is_finished().then_some(game.updated_at.micros());
    let mut query = sqlx::query(with_rows(db, sql, game.seats.len(), 10));
    for (number, seat) in (0_i64..).zip(&game.seats) {
        query = query.bind(key.0).bind(number).bind(seat.holder().map(|player| player.0));
        query = query
            .bind(&seat.verdict)
            .bind(i64::from(seat.missed_turns))
            .bind(seat.out_by.map(<&str>::from));
        query = query.bind(finished_at).bind(finished_at.map(|_| &game.mode));
        query = query.bind(seat.rating_change.map(|change| change.0)).bind(i64::from(seat.is_late));
    }
    query.execute(&mut *db).await?;
    if game.stage.is_finished() {
        storage::charge(db, key).await?;
    }
    Ok(())
}
