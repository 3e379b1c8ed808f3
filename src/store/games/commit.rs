//! Committing turns.

use std::collections::{HashMap, HashSet};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::{FromRow, Row as _};

use super::log::NewTurn;
use super::rows::update_seats;
use super::{GameStore, deadlines, log, queue, quota, storage, tournament_result};
use crate::store::database::{Connection, Result, padded, row, with_rows};
use crate::store::records::{Accepted, GameKey, RatedSeat, TurnCommit};
use crate::store::{challenges, rankings, webhooks};
use crate::time::Time;

impl GameStore {
    /// Commits a turn. Returns `None`, having changed nothing, if the game has moved on, the token
    /// is revoked, the idempotency key is used, a quota is spent or the challenge of its result has
    /// closed: the database decides every race.
    pub async fn commit_turn(&self, commit: TurnCommit) -> Result<Option<Accepted>> {
        self.0.writer.commit_turn(commit).await
    }
}

/// Writes a batch of turns in two statements, and says of each whether it was accepted.
pub(in crate::store) fn write_turns<'a>(
    db: &'a mut Connection,
    commits: &'a [&'a TurnCommit],
) -> BoxFuture<'a, sqlx::Result<Vec<Option<Accepted>>>> {
    write_all(db, commits).boxed()
}

async fn write_all(
    db: &mut Connection,
    commits: &[&TurnCommit],
) -> sqlx::Result<Vec<Option<Accepted>>> {
    let contenders = contenders(db, commits).await?;
    let mut updated = update_games(db, &contenders).await?;
    let accepted: Vec<_> =
        contenders.into_iter().filter(|commit| updated.contains_key(&commit.game.key)).collect();
    let turns = accepted.iter().map(|commit| NewTurn {
        game: commit.game.key,
        turn: &commit.turn,
        idempotency_key: commit.idempotency_key.as_deref(),
    });
    log::append(db, &turns.collect::<Vec<_>>()).await?;
    let alerts: Vec<_> = accepted.iter().flat_map(|commit| &commit.alerts).collect();
    webhooks::enqueue(db, &alerts).await?;
    for commit in accepted {
        if commit.seats_changed {
            update_seats(db, commit.game.key, &commit.game).await?;
            challenges::note_verdict(db, &commit.game).await?;
            if commit.game.stage.deadline().is_some() {
                deadlines::start_counting(db, commit.game.updated_at).await?;
            }
        }
        for player in commit.live_duellists() {
            queue::withdraw_live_requests(db, player).await?;
        }
        if let Some(outcomes) = commit.tournament_outcomes {
            tournament_result::note_result(db, &commit.game, outcomes).await?;
        }
        if let Some(dodger) = commit.dodger {
            queue::start_cooldown(db, dodger, commit.game.updated_at).await?;
        }
        for seat in &commit.ratings {
            rankings::rate(db, &commit.game.mode, &seat.moved).await?;
            rankings::record_duel(db, &commit.game, seat).await?;
        }
        for result in &commit.results {
            rankings::record(db, commit.game.key, result).await?;
        }
    }
    Ok(commits.iter().map(|commit| updated.remove(&commit.game.key)).collect())
}

/// Of two turns on one game, or two that seat, pair or rate one player, only the first is tried.
async fn contenders<'a>(
    db: &mut Connection,
    commits: &[&'a TurnCommit],
) -> sqlx::Result<Vec<&'a TurnCommit>> {
    let (mut games, mut people) = (HashSet::new(), HashSet::new());
    let mut contenders = Vec::with_capacity(commits.len());
    for &commit in commits.iter().filter(|commit| games.insert(commit.game.key)) {
        let mut may_try = true;
        if let Some(quota) = commit.quota {
            may_try &= people.insert(quota.player)
                && quota.excess(quota::usage_of(&mut *db, quota.player).await?).is_none();
            for host in commit.live_duellists().filter(|&player| player != quota.player) {
                may_try &= people.insert(host);
            }
            if let Some(queue) = quota.queue {
                may_try &= queue::place_in(&mut *db, queue, quota.player).await?.is_none();
            }
        }
        for RatedSeat { moved, .. } in &commit.ratings {
            may_try &= people.insert(moved.player)
                && rankings::rating_of(&mut *db, moved.player, &commit.game.mode).await?
                    == moved.before;
        }
        for challenge in commit.results.iter().filter_map(|result| result.challenge) {
            may_try &= !challenges::is_closed(db, challenge).await?;
        }
        contenders.extend(may_try.then_some(commit));
    }
    Ok(contenders)
}

row! {
    struct PlayedRow<'a> {
        /// `None` in a row of padding.
        game: Option<i64>,
        public_id: String,
        old_revision: i64,
        old_checksum: i64,
        revision: i64,
        checksum: i64,
        version: i64,
        status: &'a str,
        to_act: Option<i64>,
        deadline: Option<i64>,
        paused_until: Option<i64>,
        end_reason: Option<&'a str>,
        at: i64,
        format: i64,
        state: &'a str,
        token: Option<&'a [u8]>,
        player: Option<i64>,
        idempotency_key: Option<&'a str>,
        turn_bytes: i64,
    }
}

async fn update_games(
    db: &mut Connection,
    commits: &[&TurnCommit],
) -> sqlx::Result<HashMap<GameKey, Accepted>> {
    if commits.is_empty() {
        return Ok(HashMap::new());
    }
    let sql = "
        WITH played ({columns}) AS (VALUES {values})
        UPDATE games SET revision = p.revision, version = p.version, status = p.status,
            to_act = p.to_act, deadline = p.deadline, paused_until = p.paused_until,
            end_reason = p.end_reason, updated_at = p.at,
            format = p.format, checksum = p.checksum, state = p.state,
            stored_bytes = stored_bytes + p.turn_bytes + octet_length(p.state) - octet_length(games.state)
        FROM played p
        WHERE games.id = p.game AND games.public_id = p.public_id
          AND games.revision = p.old_revision AND games.checksum = p.old_checksum
          AND (p.token IS NULL OR (SELECT suspended FROM tokens WHERE hash = p.token) = 0)
          AND NOT EXISTS (SELECT 1 FROM turns t WHERE t.game_id = p.game
                          AND t.player_id = p.player AND t.idempotency_key = p.idempotency_key)
        RETURNING id, details_revision";
    let rows = padded(commits).map(|row| {
        let TurnCommit { game, played_from, state, turn, idempotency_key, token, .. } =
            row.unwrap_or(&commits[0]);
        PlayedRow {
            game: row.map(|_| game.key.0),
            public_id: game.id.to_string(),
            old_revision: played_from.revision,
            old_checksum: played_from.checksum,
            revision: game.stamp.revision,
            checksum: game.stamp.checksum,
            version: game.version,
            status: game.stage.status().into(),
            to_act: game.stage.to_act().map(|seat| seat.0.into()),
            deadline: game.stage.deadline().map(Time::micros),
            paused_until: game.paused_until.map(Time::micros),
            end_reason: game.stage.end_reason(),
            at: game.updated_at.micros(),
            format: state.format,
            state: &state.json,
            token: token.as_ref().map(|token| &token[..]),
            player: turn.player.map(|player| player.0),
            idempotency_key: idempotency_key.as_deref(),
            turn_bytes: storage::bytes_of(turn, idempotency_key.as_deref()),
        }
    });
    let updated = with_rows(db, sql, rows).fetch_all(db).await?;
    updated.iter().map(|row| Ok((GameKey(row.try_get("id")?), Accepted::from_row(row)?))).collect()
}
