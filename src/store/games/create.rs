//! Adding a game.

use futures_util::FutureExt;
use uuid::Uuid;

use super::quota::select_usage;
use super::storage::BYTES_A_GAME;
use super::{GameStore, queue};
use crate::store::database::{Connection, LockTarget, Result, Topic, with_rows};
use crate::store::records::{
    Excess, GameKey, GameRecord, Payload, PlayerKey, Quota, Source, TokenHash, Usage,
};
use crate::store::{challenges, rankings};
use crate::time::Time;

pub(crate) struct NewGame {
    pub record: GameRecord,
    pub state: Payload,
    /// The creator's.
    pub quota: Quota,
    /// The token that asked for it, which must not have been revoked.
    pub token: TokenHash,
    pub idempotency_key: Option<String>,
    /// How many of the creator's games the lobby shows, this one included.
    pub most_listed: i64,
    pub rematch_of: Option<RematchOf>,
}

#[derive(Clone, Copy)]
pub(crate) struct RematchOf {
    pub game: Uuid,
    /// The rematch that the game showed when it was read, and must still show.
    pub replaces: Option<Uuid>,
}

pub(crate) enum Creation {
    Created(GameKey),
    /// The creator's idempotency key had already made this game.
    Existing(Uuid),
    OverQuota(Excess),
    TokenRevoked,
    /// Another request has just closed this challenge, or taken this game of it, a place in this
    /// queue or this rematch.
    Overtaken,
}

/// For the player in `$1` and the key in `$2`.
macro_rules! game_with_key {
    () => {
        "SELECT public_id FROM seats JOIN games ON id = game_id WHERE player_id = $1 AND creation_key = $2"
    };
}

impl GameStore {
    pub async fn add_game(&self, game: NewGame) -> Result<Creation> {
        let (writer, topics) = (&self.0.writer, Topic::of(&game.record).collect());
        let concerns_other_games =
            game.record.listed || game.quota.queue.is_some() || game.rematch_of.is_some();
        if concerns_other_games {
            writer
                .write_and_announce((None, topics), game, |db, game| insert_game(db, game).boxed())
                .await
        } else {
            let creator = LockTarget::Player(game.quota.player);
            writer
                .write_within((creator, topics), game, |db, game| insert_game(db, game).boxed())
                .await
        }
    }

    /// The game that a player's idempotency key has made.
    pub async fn game_with_key(&self, creator: PlayerKey, key: &str) -> Result<Option<Uuid>> {
        let query = sqlx::query_scalar(game_with_key!()).bind(creator.0).bind(key);
        let id: Option<String> = query.fetch_optional(&self.0.reads()).await?;
        Ok(id.map(|id| id.parse()).transpose().map_err(sqlx::Error::decode)?)
    }
}

async fn insert_game(db: &mut Connection, new: &NewGame) -> sqlx::Result<Creation> {
    if let Some(obstacle) = obstacle_to(db, new).await? {
        return Ok(obstacle);
    }
    if let Some(challenge) = new.record.open_challenge()
        && challenges::is_closed(db, challenge).await?
    {
        return Ok(Creation::Overtaken);
    }
    if !(is_first_to_ask(db, new).await?
        && rankings::count_start(db, new.quota.player, &new.record).await?)
    {
        return Ok(Creation::Overtaken);
    }
    let key = insert_row(db, new, None).await?;
    insert_seats(db, key, new).await?;
    if new.record.listed {
        unlist_older_games(db, new).await?;
    }
    Ok(Creation::Created(key))
}

/// Of two who come to an empty queue or ask for a rematch together, one must join the other.
async fn is_first_to_ask(db: &mut Connection, new: &NewGame) -> sqlx::Result<bool> {
    let Quota { player, queue, .. } = new.quota;
    if let Some(queue) = queue {
        let own = queue::place_in(&mut *db, queue, player).await?;
        return Ok(own.is_none() && queue::first_in(db, queue, player).await?.is_none());
    }
    let Some(RematchOf { game, replaces }) = new.rematch_of else { return Ok(true) };
    let claim = sqlx::query(
        "UPDATE games SET rematch = $2 WHERE public_id = $1 AND rematch IS NOT DISTINCT FROM $3",
    );
    let claim = claim.bind(game.to_string()).bind(new.record.id.to_string());
    let claim = claim.bind(replaces.map(|id| id.to_string()));
    Ok(claim.execute(db).await?.rows_affected() == 1)
}

/// Why the game cannot be created now, if it cannot.
pub(super) async fn obstacle_to(
    db: &mut Connection,
    new: &NewGame,
) -> sqlx::Result<Option<Creation>> {
    let query = sqlx::query_as(concat!(
        "SELECT (",
        game_with_key!(),
        "), unfinished, bytes FROM tokens, (",
        select_usage!(),
        ") AS used WHERE hash = $3",
    ));
    let query = query.bind(new.quota.player.0).bind(&new.idempotency_key).bind(&new.token[..]);
    let creator: Option<(Option<String>, i64, i64)> = query.fetch_optional(db).await?;
    Ok(match creator {
        None => Some(Creation::TokenRevoked),
        Some((Some(id), ..)) => Some(Creation::Existing(id.parse().map_err(sqlx::Error::decode)?)),
        Some((None, unfinished, bytes)) => {
            let excess =
                if new.record.stage.is_finished() { Quota::excess_of_bytes } else { Quota::excess };
            excess(new.quota, Usage { unfinished, bytes }).map(Creation::OverQuota)
        }
    })
}

pub(super) async fn insert_row(
    db: &mut Connection,
    NewGame { record: game, state, .. }: &NewGame,
    clear_at: Option<Time>,
) -> sqlx::Result<GameKey> {
    let sql = "INSERT INTO games (public_id, mode, status, version, revision, ranked, listed,
                   rules_version, seed, seed_is_secret, to_act, deadline, end_reason, created_at,
                   updated_at, setup, format, checksum, state, turn_seconds, unranked_reason,
                   forked_from, forked_version, import_sha256, clear_at, challenge, challenge_game,
                   challenge_closes_at, rated, host, queued_until, stored_bytes)
               VALUES {values} RETURNING id";
    let import_sha256 = match &game.source {
        Some(Source::Import { sha256 }) => Some(sha256),
        _ => None,
    };
    sqlx::query_scalar(with_rows(db, sql, 1, 32))
        .bind(game.id.to_string())
        .bind(&game.mode)
        .bind(<&str>::from(game.stage.status()))
        .bind(game.version)
        .bind(game.stamp.revision)
        .bind(i64::from(game.unranked.is_none()))
        .bind(i64::from(game.listed))
        .bind(game.rules_version)
        .bind(game.seed.as_bytes())
        .bind(i64::from(game.seed_is_secret))
        .bind(game.stage.to_act().map(|seat| i64::from(seat.0)))
        .bind(game.stage.deadline().map(Time::micros))
        .bind(game.stage.end_reason())
        .bind(game.created_at.micros())
        .bind(game.updated_at.micros())
        .bind(&game.setup)
        .bind(state.format)
        .bind(game.checksum(state))
        .bind(&state.json)
        .bind(game.turn_seconds.map(i64::from))
        .bind(game.unranked.map(<&str>::from))
        .bind(game.parent().map(|parent| parent.id.to_string()))
        .bind(game.parent().map(|parent| parent.version))
        .bind(import_sha256)
        .bind(clear_at.map(Time::micros))
        .bind(game.challenge_game().map(|game| game.challenge.to_string()))
        .bind(game.challenge_game().map(|game| game.number))
        .bind(game.challenge_game().map(|game| game.closes_at.micros()))
        .bind(i64::from(game.rated))
        .bind(i64::from(game.host.0))
        .bind(game.queued_until.map(Time::micros))
        .bind(BYTES_A_GAME.saturating_add_unsigned(state.json.len() as u64))
        .fetch_one(db)
        .await
        .map(GameKey)
}

pub(super) async fn insert_seats(
    db: &mut Connection,
    game: GameKey,
    new: &NewGame,
) -> sqlx::Result<()> {
    let sql = "INSERT INTO seats (game_id, seat, player_id, bot, creation_key, reserved_for) VALUES {values}";
    let mut query = sqlx::query(with_rows(db, sql, new.record.seats.len(), 6));
    for (number, seat) in (0_i64..).zip(&new.record.seats) {
        let creation_key =
            new.idempotency_key.as_deref().filter(|_| number == i64::from(new.record.host.0));
        query = query
            .bind(game.0)
            .bind(number)
            .bind(seat.holder().map(|player| player.0))
            .bind(&seat.bot);
        query = query.bind(creation_key).bind(seat.reserved_for.map(|player| player.0));
    }
    query.execute(db).await.map(drop)
}

async fn unlist_older_games(db: &mut Connection, new: &NewGame) -> sqlx::Result<()> {
    let query = sqlx::query(
        "WITH hosted AS (
             SELECT id FROM seats JOIN games ON id = game_id
             WHERE player_id = $1 AND finished_at IS NULL AND seat = 0 AND listed = 1 AND status = 'waiting')
         UPDATE games SET listed = 0
         WHERE id IN (SELECT id FROM hosted) AND id NOT IN (SELECT id FROM hosted ORDER BY id DESC LIMIT $2)",
    );
    query.bind(new.quota.player.0).bind(new.most_listed).execute(db).await.map(drop)
}
