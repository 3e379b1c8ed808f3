//! Players' names and passwords.

use futures_util::FutureExt;
use uuid::Uuid;

use super::AccountStore;
use super::tokens::{Salt, holder, insert_token};
use crate::store::database::{Connection, Result, named, read, row, sql, with_rows};
use crate::store::games;
use crate::store::records::{Account, Player, PlayerKey, StoredName, TokenHash};
use crate::time::Time;

pub(crate) struct NewPlayer {
    pub id: Uuid,
    pub name: StoredName,
    pub password_hash: Option<String>,
    pub token: TokenHash,
    /// Only if the token was derived from an idempotency key.
    pub salt: Option<Salt>,
    pub now: Time,
}

pub(crate) struct AccountChange {
    /// The account to change, and the one token that a new password does not revoke.
    pub token: TokenHash,
    pub name: Option<StoredName>,
    pub password_hash: Option<String>,
}

pub(crate) enum Changed {
    To(Account),
    NameTaken,
    TokenRevoked,
}

impl AccountStore {
    /// Adds a player with a first token. `None` if the name is taken.
    pub async fn add_player(&self, player: NewPlayer) -> Result<Option<Player>> {
        self.0.writer.write(player, |db, player| insert_player(db, player).boxed()).await
    }

    /// Changes all that is asked for, or nothing.
    pub async fn change_account(&self, change: AccountChange) -> Result<Changed> {
        self.0
            .writer
            .write_across_games(change, |db, change| update_player(db, change).boxed())
            .await
    }

    pub async fn player(&self, id: Uuid) -> Result<Option<Player>> {
        let query = sql::query_as(
            "SELECT id, public_id, name FROM players WHERE public_id = $1 AND erased = 0",
        );
        Ok(query.bind(id.to_string()).fetch_optional(&self.0.reads()).await?)
    }

    pub async fn account_named(&self, folded_name: &str) -> Result<Option<Account>> {
        let query = sql::query_as(
            "SELECT id, public_id, name, password_hash FROM players WHERE folded_name = $1",
        );
        Ok(query.bind(folded_name).fetch_optional(&self.0.reads()).await?)
    }

    /// The one account with this skeleton in lower case, if there is exactly one.
    pub async fn account_with_skeleton(&self, skeleton: &str) -> Result<Option<Account>> {
        let query = sql::query_as(
            "SELECT id, public_id, name, password_hash FROM players WHERE look_in_lower_case = $1 LIMIT 2",
        );
        let mut accounts = query.bind(skeleton).fetch_all(&self.0.reads()).await?;
        Ok(accounts.pop().filter(|_| accounts.is_empty()))
    }
}

row! {
    struct PlayerRow<'a> {
        public_id: String,
        name: &'a str,
        folded_name: &'a str,
        look_in_lower_case: &'a str,
        look_as_typed: &'a str,
        look_with_case: &'a str,
        password_hash: Option<&'a str>,
        created_at: i64,
    }
}

async fn insert_player(db: &mut Connection, new: &NewPlayer) -> sqlx::Result<Option<Player>> {
    if is_taken(db, &new.name, None).await? {
        return Ok(None);
    }
    let StoredName { shown, folded, skeletons } = &new.name;
    let row = PlayerRow {
        public_id: new.id.to_string(),
        name: shown,
        folded_name: folded,
        look_in_lower_case: &skeletons.in_lower_case,
        look_as_typed: &skeletons.as_typed,
        look_with_case: &skeletons.with_case,
        password_hash: new.password_hash.as_deref(),
        created_at: new.now.micros(),
    };
    let sql = "INSERT INTO players ({columns}) VALUES {values} RETURNING id, public_id, name";
    let player = with_rows(db, sql, [row]).try_map(read::<Player>).fetch_one(&mut *db).await?;
    insert_token(db, player.key, new.password_hash.as_deref(), &new.token, new.now).await?;
    if let Some(salt) = &new.salt {
        let query = sql::query("UPDATE tokens SET salt = $2 WHERE hash = $1");
        query.bind(&new.token[..]).bind(&salt[..]).execute(db).await?;
    }
    Ok(Some(player))
}

/// A player may always respell their own name, even if it has an older look-alike.
async fn is_taken(
    db: &mut Connection,
    name: &StoredName,
    by_other_than: Option<PlayerKey>,
) -> sqlx::Result<bool> {
    let query = named!(
        query,
        "SELECT 1 FROM players
         WHERE (folded_name = $folded OR look_in_lower_case IN ($in_lower_case, $as_typed)
                OR look_as_typed IN ($in_lower_case, $as_typed) OR look_with_case = $with_case)
           AND id <> $own AND NOT EXISTS (SELECT 1 FROM players WHERE id = $own AND folded_name = $folded)
         LIMIT 1",
        folded = &name.folded,
        in_lower_case = &name.skeletons.in_lower_case,
        as_typed = &name.skeletons.as_typed,
        with_case = &name.skeletons.with_case,
        own = by_other_than.unwrap_or_default().0,
    );
    Ok(query.fetch_optional(db).await?.is_some())
}

async fn update_player(db: &mut Connection, change: &AccountChange) -> sqlx::Result<Changed> {
    let Some(mut account) = holder(&mut *db, &change.token).await? else {
        return Ok(Changed::TokenRevoked);
    };
    let player = account.player.key;
    if let Some(name) = &change.name {
        if is_taken(db, name, Some(player)).await? {
            return Ok(Changed::NameTaken);
        }
        let rename = named!(
            query,
            "UPDATE players SET name = $shown, folded_name = $folded, look_in_lower_case = $in_lower_case,
                 look_as_typed = $as_typed, look_with_case = $with_case
             WHERE id = $player",
            player = player.0,
            shown = &name.shown,
            folded = &name.folded,
            in_lower_case = &name.skeletons.in_lower_case,
            as_typed = &name.skeletons.as_typed,
            with_case = &name.skeletons.with_case,
        );
        rename.execute(&mut *db).await?;
        games::outdate_cached_details(db, player).await?;
        account.player.name.clone_from(&name.shown);
    }
    if let Some(hash) = &change.password_hash {
        let set_password = sql::query("UPDATE players SET password_hash = $2 WHERE id = $1");
        set_password.bind(player.0).bind(hash).execute(&mut *db).await?;
        let revoke_others = sql::query("DELETE FROM tokens WHERE player_id = $1 AND hash <> $2");
        revoke_others.bind(player.0).bind(&change.token[..]).execute(&mut *db).await?;
        games::revoke_shares(db, player).await?;
        account.password_hash = Some(hash.clone());
    }
    Ok(Changed::To(account))
}
