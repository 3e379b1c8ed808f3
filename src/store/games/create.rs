//! Adding a game.

use futures_util::FutureExt;
use sqlx_macros::FromRow;
use uuid::Uuid;

use super::quota::select_usage;
use super::rows::{insert_game_row, insert_seats};
use super::{GameStore, deadlines, queue};
use crate::store::database::{Connection, Result, Topic, WriteScope, sql};
use crate::store::records::{
    Alert, Excess, GameKey, GameRecord, Payload, PlayerKey, Quota, SeatRecord, TokenHash, Usage,
    new_revision,
};
use crate::store::{challenges, rankings, webhooks};

pub(crate) struct NewGame {
    pub record: GameRecord,
    pub state: Payload,
    /// The creator's quota.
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
    TokenRefused,
    /// Another request has just changed this challenge, or taken this game of it, a place in this
    /// queue or this rematch.
    Overtaken,
}

/// Takes the player in `$1` and the idempotency key in `$2`.
macro_rules! game_with_key {
    () => {
        "SELECT public_id FROM seats JOIN games ON id = game_id WHERE player_id = $1 AND creation_key = $2"
    };
}

impl GameStore {
    pub async fn add_game(&self, game: NewGame) -> Result<Creation> {
        let concerns_other_games = game.record.listed
            || game.record.is_live_duel()
            || game.quota.queue.is_some()
            || game.rematch_of.is_some();
        let scope = if concerns_other_games {
            WriteScope::general(None)
        } else {
            WriteScope::within(game.quota.player)
        };
        let scope = scope.notifying(Topic::of(&game.record));
        self.0.writer.write_with(scope, game, |db, game| insert_game(db, game).boxed()).await
    }

    /// The game that a player's idempotency key has made.
    pub async fn game_with_key(&self, creator: PlayerKey, key: &str) -> Result<Option<Uuid>> {
        let query = sql::query_scalar(game_with_key!()).bind(creator.0).bind(key);
        let id: Option<String> = query.fetch_optional(&self.0.reads()).await?;
        Ok(id.map(|id| id.parse()).transpose().map_err(sqlx::Error::decode)?)
    }
}

async fn insert_game(db: &mut Connection, new: &NewGame) -> sqlx::Result<Creation> {
    if let Some(obstacle) = obstacle_to(db, new).await? {
        return Ok(obstacle);
    }
    if !(challenges::may_start(db, &new.record).await?
        && is_first_to_ask(db, new).await?
        && rankings::count_start(db, new.quota.player, &new.record).await?)
    {
        return Ok(Creation::Overtaken);
    }
    let key = insert_rows(db, &new.record, &new.state, new.idempotency_key.as_deref()).await?;
    challenges::note_start(db, &new.record).await?;
    if new.record.listed {
        unlist_older_games(db, new).await?;
    }
    Ok(Creation::Created(key))
}

/// Adds a game at version 0, with no checks.
pub(in crate::store) async fn insert_rows(
    db: &mut Connection,
    game: &GameRecord,
    state: &Payload,
    idempotency_key: Option<&str>,
) -> sqlx::Result<GameKey> {
    if game.is_live_duel() && game.stage.deadline().is_some() {
        for player in game.seats.iter().filter_map(SeatRecord::holder) {
            queue::withdraw_live_requests(db, player).await?;
        }
    }
    let key = insert_game_row(db, game, state, None).await?;
    insert_seats(db, key, game, idempotency_key).await?;
    webhooks::enqueue(db, &Alert::of_new_game(game).iter().collect::<Vec<_>>()).await?;
    if game.stage.deadline().is_some() {
        deadlines::start_counting(db, game.created_at).await?;
    }
    Ok(key)
}

/// If two players enter an empty queue or ask for a rematch at once, one must join the other's game.
async fn is_first_to_ask(db: &mut Connection, new: &NewGame) -> sqlx::Result<bool> {
    let Quota { player, queue, .. } = new.quota;
    if let Some(queue) = queue {
        let own = queue::place_in(&mut *db, queue, player).await?;
        return Ok(own.is_none() && queue::first_in(db, queue, player).await?.is_none());
    }
    let Some(RematchOf { game, replaces }) = new.rematch_of else { return Ok(true) };
    let claim = sql::query(
        "UPDATE games SET rematch = $2, details_revision = $4 WHERE public_id = $1 AND rematch IS NOT DISTINCT FROM $3",
    );
    let claim = claim.bind(game.to_string()).bind(new.record.id.to_string());
    let claim = claim.bind(replaces.map(|id| id.to_string())).bind(new_revision());
    Ok(claim.execute(db).await?.rows_affected() == 1)
}

#[derive(FromRow)]
struct Creator {
    made_with_key: Option<String>,
    #[sqlx(flatten)]
    usage: Usage,
}

/// Why the game cannot be created now, if it cannot.
pub(super) async fn obstacle_to(
    db: &mut Connection,
    new: &NewGame,
) -> sqlx::Result<Option<Creation>> {
    let query = sql::query_as(concat!(
        "SELECT (",
        game_with_key!(),
        ") AS made_with_key, unfinished, bytes FROM tokens, (",
        select_usage!(),
        ") AS used WHERE hash = $3 AND suspended = 0",
    ));
    let query = query.bind(new.quota.player.0).bind(&new.idempotency_key).bind(&new.token[..]);
    let Some(Creator { made_with_key, usage }) = query.fetch_optional(db).await? else {
        return Ok(Some(Creation::TokenRefused));
    };
    if let Some(id) = made_with_key {
        return Ok(Some(Creation::Existing(id.parse().map_err(sqlx::Error::decode)?)));
    }
    let excess =
        if new.record.stage.is_finished() { Quota::excess_of_bytes } else { Quota::excess };
    Ok(excess(new.quota, usage).map(Creation::OverQuota))
}

async fn unlist_older_games(db: &mut Connection, new: &NewGame) -> sqlx::Result<()> {
    let query = sql::query(
        "WITH hosted AS (
             SELECT id FROM seats JOIN games ON id = game_id
             WHERE player_id = $1 AND finished_at IS NULL AND seat = 0 AND listed = 1 AND status = 'waiting')
         UPDATE games SET listed = 0
         WHERE id IN (SELECT id FROM hosted) AND id NOT IN (SELECT id FROM hosted ORDER BY id DESC LIMIT $2)",
    );
    query.bind(new.quota.player.0).bind(new.most_listed).execute(db).await.map(drop)
}
