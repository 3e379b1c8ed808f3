//! Tokens.

use futures_util::FutureExt;
use sqlx::{Executor, FromRow, Row as _};
use uuid::Uuid;

use super::AccountStore;
use crate::store::database::{Connection, Db, Result, sql};
use crate::store::records::{Account, Player, PlayerKey, TokenHash};
use crate::time::Time;

/// Random bytes that a token was derived from. They are of no use without the client's key.
pub(crate) type Salt = [u8; 32];

/// The most tokens that a player may have. One more revokes the oldest.
const MOST_TOKENS: i64 = 100;

impl AccountStore {
    /// The salt of the player's sign-up token, if that is no older than `since` and not revoked.
    pub async fn salt_of(&self, player: PlayerKey, since: Time) -> Result<Option<Vec<u8>>> {
        let query = sql::query_scalar(
            "SELECT salt FROM tokens WHERE player_id = $1 AND salt IS NOT NULL AND created_at >= $2",
        );
        Ok(query.bind(player.0).bind(since.micros()).fetch_optional(&self.0.reads()).await?)
    }

    /// Deletes old salts. It commits nothing if there are none.
    pub async fn forget_salts(&self, before: Time) -> Result<()> {
        let any =
            sql::query("SELECT 1 FROM tokens WHERE salt IS NOT NULL AND created_at < $1 LIMIT 1");
        if any.bind(before.micros()).fetch_optional(&self.0.reads()).await?.is_none() {
            return Ok(());
        }
        let forgotten = self.0.writer.write(before, |db, before| {
            let query = sql::query(
                "UPDATE tokens SET salt = NULL WHERE salt IS NOT NULL AND created_at < $1",
            );
            query.bind(before.micros()).execute(db).boxed()
        });
        forgotten.await.map(drop)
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

    /// Returns false if it had been revoked already.
    pub async fn revoke_token(&self, token: TokenHash) -> Result<bool> {
        let revoked = self.0.writer.write(token, |db, token| {
            sql::query("DELETE FROM tokens WHERE hash = $1").bind(&token[..]).execute(db).boxed()
        });
        Ok(revoked.await?.rows_affected() == 1)
    }

    pub async fn account_with_token(&self, token: &TokenHash) -> Result<Option<Account>> {
        Ok(holder(&self.0.reads(), token).await?)
    }

    /// Who gave out a share token, and for which game.
    pub async fn share_with_token(&self, token: &str) -> Result<Option<(Player, Uuid)>> {
        let query = sql::query(
            "SELECT p.id, p.public_id, name, g.public_id AS game
             FROM seats JOIN players p ON p.id = player_id JOIN games g ON g.id = game_id
             WHERE share_token = $1 AND erased = 0",
        );
        let Some(row) = query.bind(token).fetch_optional(&self.0.reads()).await? else {
            return Ok(None);
        };
        let game = row.try_get::<String, _>("game")?.parse().map_err(sqlx::Error::decode)?;
        Ok(Some((Player::from_row(&row)?, game)))
    }
}

pub(super) async fn holder(
    db: impl Executor<'_, Database = Db>,
    token: &TokenHash,
) -> sqlx::Result<Option<Account>> {
    let query = sql::query_as(
        "SELECT id, public_id, name, password_hash FROM tokens JOIN players ON id = player_id
         WHERE hash = $1",
    );
    query.bind(&token[..]).fetch_optional(db).await
}

pub(super) async fn insert_token(
    db: &mut Connection,
    player: PlayerKey,
    password_hash: Option<&str>,
    token: &TokenHash,
    now: Time,
) -> sqlx::Result<bool> {
    let query = sql::query(
        "INSERT INTO tokens (hash, player_id, created_at)
         SELECT $1, id, $2 FROM players
         WHERE id = $3 AND erased = 0 AND password_hash IS NOT DISTINCT FROM $4",
    );
    let query = query.bind(&token[..]).bind(now.micros()).bind(player.0).bind(password_hash);
    if query.execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let revoke_oldest = sql::query(
        "DELETE FROM tokens WHERE player_id = $1 AND hash <> $2 AND hash NOT IN (
             SELECT hash FROM tokens WHERE player_id = $1 AND hash <> $2 ORDER BY created_at DESC LIMIT $3)",
    );
    revoke_oldest
        .bind(player.0)
        .bind(&token[..])
        .bind(MOST_TOKENS - 1)
        .execute(db)
        .await
        .map(|_| true)
}
