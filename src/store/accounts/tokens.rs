//! Tokens.

use futures_util::FutureExt;
use sqlx::{Executor, FromRow, Row as _};
use uuid::Uuid;

use super::AccountStore;
use crate::store::database::{Connection, Db, Result, Topic, WriteScope, named, sql, with_list};
use crate::store::records::{
    Account, Player, PlayerKey, TokenHash, TokenHolder, TokenRecord, account_columns, token_columns,
};
use crate::time::Time;

/// Random bytes that a token was derived from. They are of no use without the client's key.
pub(crate) type Salt = [u8; 32];

/// The most tokens that a player may have. One more revokes the oldest.
const MOST_TOKENS: i64 = 100;

pub(crate) struct NewToken {
    pub hash: TokenHash,
    pub record: TokenRecord,
    /// Only if the token was derived from an idempotency key.
    pub salt: Option<Salt>,
}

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
    pub async fn add_token(&self, account: Account, token: NewToken) -> Result<bool> {
        self.0
            .writer
            .write((account, token), |db, (account, token)| {
                insert_token(db, account, token, None).boxed()
            })
            .await
    }

    /// Adds a token for the player of `maker`. Returns false if that one is no longer valid.
    pub async fn add_token_by(&self, maker: TokenHash, token: NewToken) -> Result<bool> {
        let added = self.0.writer.write((maker, token), |db, (maker, token)| {
            Box::pin(async move {
                let Some(account) = active_account(db, maker).await? else { return Ok(false) };
                insert_token(db, &account, token, Some(maker)).await
            })
        });
        added.await
    }

    /// A player's tokens, newest first.
    pub async fn tokens_of(&self, player: PlayerKey) -> Result<Vec<TokenRecord>> {
        let query = sql::query_as(concat!(
            "SELECT ",
            token_columns!(),
            " FROM tokens t WHERE player_id = $1 ORDER BY created_at DESC, public_id DESC"
        ));
        Ok(query.bind(player.0).fetch_all(&self.0.reads()).await?)
    }

    /// Returns false if the player has no such token.
    pub async fn revoke_token(&self, player: PlayerKey, id: Uuid) -> Result<bool> {
        let scope = WriteScope::general(None).notifying([Topic::GamesOf(player)]);
        let revoked = self.0.writer.write_with(scope, (player, id), |db, (player, id)| {
            let query = sql::query("DELETE FROM tokens WHERE player_id = $1 AND public_id = $2");
            query.bind(player.0).bind(id.simple().to_string()).execute(db).boxed()
        });
        Ok(revoked.await?.rows_affected() == 1)
    }

    pub async fn note_use(&self, tokens: Vec<TokenHash>, now: Time) -> Result<()> {
        let noted = self.0.writer.write((tokens, now), |db, (tokens, now)| {
            let sql = format!(
                "UPDATE tokens SET last_used_at = {} WHERE hash IN {{values}}",
                now.micros()
            );
            with_list(db, &sql, tokens.iter().map(|token| &token[..])).execute(db).boxed()
        });
        noted.await.map(drop)
    }

    pub async fn holder_of(&self, token: &TokenHash) -> Result<Option<TokenHolder>> {
        Ok(holder(&self.0.reads(), token).await?)
    }

    /// Who gave out a share token, and for which game.
    pub async fn share_with_token(&self, token: &str) -> Result<Option<(Player, Uuid)>> {
        let query = sql::query(
            "SELECT p.id, p.public_id, name, program, g.public_id AS game
             FROM seats JOIN players p ON p.id = player_id JOIN games g ON g.id = game_id
             WHERE share_token = $1 AND erased = 0 AND suspended = 0",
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
) -> sqlx::Result<Option<TokenHolder>> {
    let query = sql::query_as(concat!(
        "SELECT ",
        account_columns!(),
        ", ",
        token_columns!(),
        " FROM tokens t JOIN players p ON p.id = player_id WHERE hash = $1",
    ));
    query.bind(&token[..]).fetch_optional(db).await
}

/// The token's account, unless the token is revoked or its player suspended.
pub(in crate::store) async fn active_account(
    db: &mut Connection,
    token: &TokenHash,
) -> sqlx::Result<Option<Account>> {
    let account = holder(db, token).await?.map(|holder| holder.account);
    Ok(account.filter(|account| !account.moderation.is_suspended))
}

/// If it is one too many, the oldest is revoked, but never `spared`.
pub(in crate::store) async fn insert_token(
    db: &mut Connection,
    account: &Account,
    NewToken { hash, record, salt }: &NewToken,
    spared: Option<&TokenHash>,
) -> sqlx::Result<bool> {
    let insert = named!(
        query,
        "INSERT INTO tokens (hash, public_id, label, scope, created_at, last_used_at, may_reset_until, salt, player_id, suspended)
         SELECT $hash, $id, $label, $scope, $created_at, $last_used_at, $may_reset_until, $salt, id, suspended FROM players
         WHERE id = $player AND erased = 0 AND password_hash IS NOT DISTINCT FROM $password_hash",
        hash = &hash[..],
        id = record.id.simple().to_string(),
        label = &record.label,
        scope = <&str>::from(record.scope),
        created_at = record.created_at.micros(),
        last_used_at = record.last_used_at.map(Time::micros),
        may_reset_until = record.may_reset_until.map(Time::micros),
        salt = salt.as_ref().map(|salt| &salt[..]),
        player = account.player.key.0,
        password_hash = &account.password_hash,
    );
    if insert.execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let revoke_oldest = named!(
        query,
        "DELETE FROM tokens WHERE player_id = $player AND hash NOT IN (
             SELECT hash FROM tokens WHERE player_id = $player
             ORDER BY hash IN ($added, $spared) DESC, created_at DESC LIMIT $most)",
        player = account.player.key.0,
        added = &hash[..],
        spared = &spared.unwrap_or(hash)[..],
        most = MOST_TOKENS,
    );
    revoke_oldest.execute(db).await.map(|_| true)
}
