//! Adding, finding and changing accounts.

use std::collections::BTreeSet;

use futures_util::FutureExt;
use sqlx::Executor;
use uuid::Uuid;

use super::AccountStore;
use super::names::{is_taken, rename};
use super::tokens::{NewToken, active_account, insert_token};
use crate::store::database::{Connection, Db, Result, read, row, sql, with_list, with_rows};
use crate::store::games;
use crate::store::records::columns::parsed;
use crate::store::records::{Account, Player, PlayerKey, StoredName, TokenHash, account_columns};
use crate::store::webhooks;
use crate::time::Time;

pub(crate) struct NewPlayer {
    pub id: Uuid,
    pub name: StoredName,
    pub password_hash: Option<String>,
    pub token: NewToken,
    /// The invitation to use up.
    pub invite: Option<Uuid>,
    pub is_name_locked: bool,
    pub is_program: bool,
    pub now: Time,
}

pub(crate) enum SignedUp {
    As(Player),
    NameTaken,
    InviteClosed,
}

pub(crate) struct AccountChange {
    /// The account to change, and the one token that a new password does not revoke.
    pub token: TokenHash,
    pub name: Option<StoredName>,
    pub password: Option<PasswordChange>,
    pub becomes_program: bool,
    pub now: Time,
}

pub(crate) struct PasswordChange {
    /// The account must still have this hash, which is the one that the caller was checked against.
    pub from: Option<String>,
    pub to: String,
}

pub(crate) enum Changed {
    Done,
    NameTaken,
    NameLocked,
    PasswordOutdated,
    TokenRefused,
}

macro_rules! select_accounts {
    ($condition:literal) => {
        concat!("SELECT ", account_columns!(), " FROM players p WHERE ", $condition)
    };
}

impl AccountStore {
    /// Adds a player with a first token.
    pub async fn add_player(&self, player: NewPlayer) -> Result<SignedUp> {
        self.0.writer.write(player, |db, player| insert_player(db, player).boxed()).await
    }

    /// Changes all that is asked for, or nothing.
    pub async fn change_account(&self, change: AccountChange) -> Result<Changed> {
        self.0
            .writer
            .write_across_games(change, |db, change| update_player(db, change).boxed())
            .await
    }

    /// A player as anyone may look them up, which a suspended one cannot be.
    pub async fn player(&self, id: Uuid) -> Result<Option<Player>> {
        let shown = self.account(id).await?.filter(|account| !account.moderation.is_suspended);
        Ok(shown.map(|account| account.player))
    }

    pub async fn account(&self, id: Uuid) -> Result<Option<Account>> {
        Ok(account_of(&self.0.reads(), id).await?)
    }

    /// Those of these ids that are players'.
    pub async fn known_players(&self, ids: &BTreeSet<Uuid>) -> Result<BTreeSet<Uuid>> {
        if ids.is_empty() {
            return Ok(BTreeSet::new());
        }
        let mut db = self.0.reads().acquire().await?;
        let sql = "SELECT public_id FROM players WHERE public_id IN {values} AND erased = 0";
        let query = with_list(&db, sql, ids.iter().map(Uuid::to_string)).persistent(false);
        Ok(query
            .try_map(|row| parsed(&row, "public_id"))
            .fetch_all(&mut *db)
            .await?
            .into_iter()
            .collect())
    }

    pub async fn account_named(&self, folded_name: &str) -> Result<Option<Account>> {
        let query = sql::query_as(select_accounts!("folded_name = $1"));
        Ok(query.bind(folded_name).fetch_optional(&self.0.reads()).await?)
    }

    /// The one account with this skeleton in lower case, if there is exactly one.
    pub async fn account_with_skeleton(&self, skeleton: &str) -> Result<Option<Account>> {
        let query = sql::query_as(select_accounts!("look_in_lower_case = $1 LIMIT 2"));
        let mut accounts = query.bind(skeleton).fetch_all(&self.0.reads()).await?;
        Ok(accounts.pop().filter(|_| accounts.is_empty()))
    }
}

pub(in crate::store) async fn account_of(
    db: impl Executor<'_, Database = Db>,
    id: Uuid,
) -> sqlx::Result<Option<Account>> {
    let query = sql::query_as(select_accounts!("public_id = $1 AND erased = 0"));
    query.bind(id.to_string()).fetch_optional(db).await
}

row! {
    struct PlayerRow<'a> {
        public_id: String,
        name: &'a str,
        folded_name: &'a str,
        look_in_lower_case: &'a str,
        look_as_typed: &'a str,
        look_with_case: &'a str,
        search_name: &'a str,
        name_locked: i64,
        program: i64,
        invite: Option<String>,
        password_hash: Option<&'a str>,
        created_at: i64,
    }
}

async fn insert_player(db: &mut Connection, new: &NewPlayer) -> sqlx::Result<SignedUp> {
    // The invitation is used first, so that it no longer holds its own name back.
    if !use_invite(db, new, 1).await? {
        return Ok(SignedUp::InviteClosed);
    }
    if is_taken(db, &new.name, None, new.now).await? {
        return use_invite(db, new, -1).await.map(|_| SignedUp::NameTaken);
    }
    let StoredName { shown, folded, skeletons } = &new.name;
    let row = PlayerRow {
        public_id: new.id.to_string(),
        name: shown,
        folded_name: folded,
        look_in_lower_case: &skeletons.in_lower_case,
        look_as_typed: &skeletons.as_typed,
        look_with_case: &skeletons.with_case,
        search_name: &skeletons.for_searching,
        name_locked: new.is_name_locked.into(),
        program: new.is_program.into(),
        invite: new.invite.map(|id| id.to_string()),
        password_hash: new.password_hash.as_deref(),
        created_at: new.now.micros(),
    };
    let sql = "INSERT INTO players ({columns}) VALUES {values} RETURNING *";
    let account = with_rows(db, sql, [row]).try_map(read::<Account>).fetch_one(&mut *db).await?;
    insert_token(db, &account, &new.token, None).await?;
    Ok(SignedUp::As(account.player))
}

/// Takes uses of the player's invitation, if they have one, or gives them back. Returns false if it is closed.
async fn use_invite(db: &mut Connection, new: &NewPlayer, uses: i64) -> sqlx::Result<bool> {
    let Some(invite) = new.invite else { return Ok(true) };
    let query = sql::query(
        "UPDATE invites SET used = used + $2 WHERE public_id = $1 AND used + $2 <= uses AND revoked = 0 AND expires_at > $3",
    );
    let updated =
        query.bind(invite.to_string()).bind(uses).bind(new.now.micros()).execute(db).await?;
    Ok(updated.rows_affected() == 1)
}

async fn update_player(db: &mut Connection, change: &AccountChange) -> sqlx::Result<Changed> {
    let Some(account) = active_account(db, &change.token).await? else {
        return Ok(Changed::TokenRefused);
    };
    let player = account.player.key;
    if change.password.as_ref().is_some_and(|password| password.from != account.password_hash) {
        return Ok(Changed::PasswordOutdated);
    }
    if let Some(name) = change.name.as_ref().filter(|name| name.shown != account.player.name) {
        if account.moderation.is_name_locked {
            return Ok(Changed::NameLocked);
        } else if !rename(db, player, name, change.now).await? {
            return Ok(Changed::NameTaken);
        }
    }
    if let Some(password) = &change.password {
        let set_password = sql::query("UPDATE players SET password_hash = $2 WHERE id = $1");
        set_password.bind(player.0).bind(&password.to).execute(&mut *db).await?;
        for sql in [
            "DELETE FROM tokens WHERE player_id = $1 AND hash <> $2",
            "UPDATE tokens SET may_reset_until = NULL WHERE player_id = $1 AND hash = $2",
        ] {
            sql::query(sql).bind(player.0).bind(&change.token[..]).execute(&mut *db).await?;
        }
        games::revoke_shares(db, player).await?;
        webhooks::switch_off_for_new_password(db, player).await?;
    }
    if change.becomes_program && !account.player.is_program {
        mark_as_program(db, player).await?;
    }
    Ok(Changed::Done)
}

async fn mark_as_program(db: &mut Connection, player: PlayerKey) -> sqlx::Result<()> {
    for sql in [
        "UPDATE players SET program = 1 WHERE id = $1",
        "UPDATE standings SET program = 1 WHERE player_id = $1",
        "UPDATE ratings SET program = 1 WHERE player_id = $1",
    ] {
        sql::query(sql).bind(player.0).execute(&mut *db).await?;
    }
    games::outdate_cached_details(db, player).await
}
