//! Players and their tokens.

use std::sync::Arc;

use futures_util::FutureExt;
use sqlx::FromRow;
use uuid::Uuid;

use super::database::{Connection, Database, Result};
use super::records::{Player, PlayerKey, TokenHash};
use super::{games, rankings};
use crate::time::Time;

#[derive(Clone)]
pub(crate) struct AccountStore(pub(super) Arc<Database>);

#[derive(FromRow)]
pub(crate) struct Account {
    #[sqlx(flatten)]
    pub player: Player,
    pub password_hash: Option<String>,
}

/// A name, and the form of it that must be unique.
pub(crate) struct StoredName {
    pub shown: String,
    pub folded: String,
}

pub(crate) struct NewPlayer {
    pub id: Uuid,
    pub name: StoredName,
    pub password_hash: Option<String>,
    pub token: TokenHash,
    pub now: Time,
}

pub(crate) struct AccountChange {
    pub player: PlayerKey,
    pub name: Option<StoredName>,
    pub password_hash: Option<String>,
    /// The one token that outlives a new password.
    pub token: TokenHash,
}

impl AccountStore {
    /// Adds a player with a first token. `None` if the name is taken.
    pub async fn add_player(&self, player: NewPlayer) -> Result<Option<Player>> {
        self.0.writer.write(player, |db, player| insert_player(db, player).boxed()).await
    }

    /// Returns false, having changed nothing, if the new name is taken.
    pub async fn change_account(&self, change: AccountChange) -> Result<bool> {
        self.0.writer.write(change, |db, change| update_player(db, change).boxed()).await
    }

    /// Erases a player with their standings, and every game in which no other player has a seat.
    pub async fn remove_player(&self, player: PlayerKey) -> Result<()> {
        self.0.writer.write(player, |db, &player| delete_player(db, player).boxed()).await
    }

    /// Returns false if the account has been erased, or its password changed, since it was read.
    pub async fn add_token(&self, account: &Account, token: TokenHash, now: Time) -> Result<bool> {
        let input = (account.player.key, account.password_hash.clone(), token, now);
        self.0
            .writer
            .write(input, |db, (key, password, token, now)| {
                insert_token(db, *key, password.as_deref(), token, *now).boxed()
            })
            .await
    }

    pub async fn revoke_token(&self, token: TokenHash) -> Result<()> {
        let revoked = self.0.writer.write(token, |db, token| {
            sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(&token[..]).execute(db).boxed()
        });
        revoked.await.map(drop)
    }

    pub async fn player(&self, id: Uuid) -> Result<Option<Player>> {
        let query = sqlx::query_as("SELECT id, public_id, name FROM players WHERE public_id = $1");
        Ok(query.bind(id.to_string()).fetch_optional(&self.0.reads()).await?)
    }

    pub async fn account_named(&self, folded_name: &str) -> Result<Option<Account>> {
        let query = sqlx::query_as(
            "SELECT id, public_id, name, password_hash FROM players WHERE folded_name = $1",
        );
        Ok(query.bind(folded_name).fetch_optional(&self.0.reads()).await?)
    }

    pub async fn player_with_token(&self, token: &TokenHash) -> Result<Option<Player>> {
        let query = sqlx::query_as(
            "SELECT id, public_id, name FROM tokens JOIN players ON id = player_id WHERE hash = $1",
        );
        Ok(query.bind(&token[..]).fetch_optional(&self.0.reads()).await?)
    }
}

async fn insert_player(db: &mut Connection, new: &NewPlayer) -> sqlx::Result<Option<Player>> {
    let query = sqlx::query_as(
        "INSERT INTO players (public_id, name, folded_name, password_hash, created_at)
         VALUES ($1, $2, $3, $4, $5) ON CONFLICT (folded_name) DO NOTHING
         RETURNING id, public_id, name",
    );
    let query = query.bind(new.id.to_string()).bind(&new.name.shown).bind(&new.name.folded);
    let player: Option<Player> =
        query.bind(&new.password_hash).bind(new.now.micros()).fetch_optional(&mut *db).await?;
    if let Some(player) = &player {
        insert_token(db, player.key, new.password_hash.as_deref(), &new.token, new.now).await?;
    }
    Ok(player)
}

async fn insert_token(
    db: &mut Connection,
    player: PlayerKey,
    password_hash: Option<&str>,
    token: &TokenHash,
    now: Time,
) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "INSERT INTO tokens (hash, player_id, created_at)
         SELECT $1, id, $2 FROM players WHERE id = $3 AND password_hash IS NOT DISTINCT FROM $4",
    );
    let query = query.bind(&token[..]).bind(now.micros()).bind(player.0).bind(password_hash);
    Ok(query.execute(db).await?.rows_affected() == 1)
}

async fn update_player(db: &mut Connection, change: &AccountChange) -> sqlx::Result<bool> {
    let player = change.player.0;
    if let Some(StoredName { shown, folded }) = &change.name {
        let query = sqlx::query(
            "UPDATE players SET name = $2, folded_name = $3
             WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE folded_name = $3 AND id <> $1)",
        );
        if query.bind(player).bind(shown).bind(folded).execute(&mut *db).await?.rows_affected() == 0
        {
            return Ok(false);
        }
        games::outdate_cached_games(db, change.player).await?;
    }
    if let Some(hash) = &change.password_hash {
        let set_password = sqlx::query("UPDATE players SET password_hash = $2 WHERE id = $1");
        set_password.bind(player).bind(hash).execute(&mut *db).await?;
        let revoke_others = sqlx::query("DELETE FROM tokens WHERE player_id = $1 AND hash <> $2");
        revoke_others.bind(player).bind(&change.token[..]).execute(db).await?;
    }
    Ok(true)
}

async fn delete_player(db: &mut Connection, player: PlayerKey) -> sqlx::Result<()> {
    games::outdate_cached_games(db, player).await?;
    rankings::withdraw(db, player).await?;
    games::delete_solo_games(db, player).await?;
    sqlx::query("DELETE FROM players WHERE id = $1").bind(player.0).execute(db).await.map(drop)
}
