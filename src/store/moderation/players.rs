//! Listing, renaming, suspending and removing players, and letting one back in.

use futures_util::FutureExt;
use sqlx_macros::FromRow;
use uuid::Uuid;

use super::ModerationStore;
use super::audit::{Actor, AuditAction, Auditing, Refused, Subject};
use crate::store::accounts::{NewToken, account_of, insert_token, mark_erased, rename};
use crate::store::database::{Connection, Result, Topic, WriteScope, named, sql};
use crate::store::games::{self, AbandonedSeat};
use crate::store::records::{Account, Moderation, Player, PlayerKey, StoredName, account_columns};
use crate::store::{rankings, tournaments};

type Outcome<T> = sqlx::Result<Result<T, Refused>>;

/// What is `None` stays as it is.
#[derive(Default)]
pub(crate) struct PlayerChange {
    pub name: Option<StoredName>,
    pub is_name_locked: Option<bool>,
    pub is_suspended: Option<bool>,
    pub is_admin: Option<bool>,
    /// For the audit log, and for the player while they are suspended.
    pub reason: Option<String>,
}

#[derive(FromRow)]
pub(crate) struct ListedAccount {
    #[sqlx(flatten)]
    pub account: Account,
    /// How many saves they have.
    pub games: i64,
}

macro_rules! select_listed {
    ($rest:literal) => {
        concat!(
            "SELECT ",
            account_columns!(),
            ", (SELECT COUNT(*) FROM seats WHERE player_id = p.id AND deleted = 0) AS games
             FROM players p WHERE erased = 0 AND ",
            $rest
        )
    };
}

impl ModerationStore {
    /// The players after a key, in order of sign-up. `sought` is a part of a name, or a whole id.
    pub async fn players(
        &self,
        sought: Option<&str>,
        after: i64,
        limit: u32,
    ) -> Result<Vec<ListedAccount>> {
        let query = named!(
            query_as,
            select_listed!(
                "id > $after AND ($sought IS NULL OR public_id = $sought OR replace(search_name, $sought, '') <> search_name)
                 ORDER BY id LIMIT $limit"
            ),
            after = after,
            sought = sought,
            limit = i64::from(limit),
        );
        Ok(query.fetch_all(&self.0.reports()).await?)
    }

    pub async fn player(&self, id: Uuid) -> Result<Option<ListedAccount>> {
        let query = sql::query_as(select_listed!("public_id = $1"));
        Ok(query.bind(id.to_string()).fetch_optional(&self.0.reports()).await?)
    }

    /// Changes all that is asked for, or nothing.
    pub async fn change_player(
        &self,
        by: Auditing,
        player: &Player,
        change: PlayerChange,
    ) -> Result<Result<(), Refused>> {
        let scope = WriteScope::across_games().notifying([Topic::GamesOf(player.key)]);
        let input = (by, player.id, change);
        self.0
            .writer
            .write_with(scope, input, |db, (by, id, change)| update(db, by, *id, change).boxed())
            .await
    }

    pub async fn issue_token(
        &self,
        by: Auditing,
        player: Uuid,
        token: NewToken,
    ) -> Result<Result<Player, Refused>> {
        self.0
            .writer
            .write((by, player, token), |db, (by, id, token)| issue(db, by, *id, token).boxed())
            .await
    }

    pub async fn erase(&self, by: Auditing, player: Uuid) -> Result<Result<(), Refused>> {
        self.0
            .writer
            .write_across_games((by, player), |db, (by, id)| erase(db, by, *id).boxed())
            .await
    }

    /// The suspended players whose games with others are not all quit yet.
    pub async fn players_that_must_quit(&self) -> Result<Vec<PlayerKey>> {
        let query = sql::query_scalar("SELECT id FROM players WHERE must_quit = 1");
        Ok(query.fetch_all(&self.0.reads()).await?.into_iter().map(PlayerKey).collect())
    }

    pub async fn seats_to_quit(&self, player: PlayerKey) -> Result<Vec<AbandonedSeat>> {
        Ok(games::seats_among_people(&self.0.reads(), player).await?)
    }

    pub async fn note_has_quit(&self, player: PlayerKey) -> Result<()> {
        let noted = self.0.writer.write(player, |db, player| {
            sql::query("UPDATE players SET must_quit = 0 WHERE id = $1")
                .bind(player.0)
                .execute(db)
                .boxed()
        });
        noted.await.map(drop)
    }
}

async fn target(db: &mut Connection, by: &Auditing, id: Uuid) -> Outcome<Account> {
    if !by.is_allowed(db).await? {
        return Ok(Err(Refused::NoLongerAdmin));
    }
    Ok(account_of(db, id).await?.ok_or(Refused::NoSuchPlayer))
}

async fn update(
    db: &mut Connection,
    by: &Auditing,
    id: Uuid,
    change: &PlayerChange,
) -> Outcome<()> {
    let Account { player, moderation: before, .. } = match target(db, by, id).await? {
        Ok(account) => account,
        Err(refused) => return Ok(Err(refused)),
    };
    let subject =
        Subject { player: Some(id), reason: change.reason.as_deref(), ..Subject::default() };
    if let Some(name) = change.name.as_ref().filter(|name| name.shown != player.name) {
        if !rename(db, player.key, name, by.now).await? {
            return Ok(Err(Refused::NameTaken(0)));
        }
        by.record(db, AuditAction::Rename, Subject { old_name: Some(&player.name), ..subject })
            .await?;
    }
    let after = change.applied_to(&before);
    save(db, player.key, &before, &after).await?;
    for action in actions_between(&before, &after) {
        by.record(db, action, subject).await?;
    }
    Ok(Ok(()))
}

impl PlayerChange {
    fn applied_to(&self, before: &Moderation) -> Moderation {
        let is_suspended = self.is_suspended.unwrap_or(before.is_suspended);
        // Beside a change of name alone, a reason is that change's, and not the suspension's.
        let is_about_name = self.name.is_some() || self.is_name_locked.is_some();
        let reason = self.reason.as_ref().filter(|_| self.is_suspended.is_some() || !is_about_name);
        Moderation {
            is_admin: self.is_admin.unwrap_or(before.is_admin),
            is_name_locked: self.is_name_locked.unwrap_or(before.is_name_locked),
            is_suspended,
            reason: reason.or(before.reason.as_ref()).filter(|_| is_suspended).cloned(),
        }
    }
}

fn actions_between(before: &Moderation, after: &Moderation) -> impl Iterator<Item = AuditAction> {
    use AuditAction::{GrantAdmin, LiftSuspension, LockName, RevokeAdmin, Suspend, UnlockName};
    let has_new_suspension =
        (before.is_suspended, &before.reason) != (after.is_suspended, &after.reason);
    [
        (before.is_name_locked != after.is_name_locked).then_some(if after.is_name_locked {
            LockName
        } else {
            UnlockName
        }),
        has_new_suspension.then_some(if after.is_suspended { Suspend } else { LiftSuspension }),
        (before.is_admin != after.is_admin).then_some(if after.is_admin {
            GrantAdmin
        } else {
            RevokeAdmin
        }),
    ]
    .into_iter()
    .flatten()
}

async fn save(
    db: &mut Connection,
    player: PlayerKey,
    before: &Moderation,
    after: &Moderation,
) -> sqlx::Result<()> {
    let suspended = i64::from(after.is_suspended);
    let query = named!(
        query,
        "UPDATE players SET admin = $admin, name_locked = $name_locked, suspended = $suspended,
             suspension_reason = $reason, must_quit = $suspended
         WHERE id = $player",
        admin = i64::from(after.is_admin),
        name_locked = i64::from(after.is_name_locked),
        suspended = suspended,
        reason = &after.reason,
        player = player.0,
    );
    query.execute(&mut *db).await?;
    if after.is_admin && !before.is_admin {
        // Whoever issued one of these may have kept it, and must not gain another admin's token that way.
        let issued = sql::query("DELETE FROM tokens WHERE player_id = $1 AND from_admin = 1");
        issued.bind(player.0).execute(&mut *db).await?;
    }
    if after.is_suspended == before.is_suspended {
        return Ok(());
    }
    let tokens = sql::query("UPDATE tokens SET suspended = $2 WHERE player_id = $1");
    tokens.bind(player.0).bind(suspended).execute(&mut *db).await?;
    if after.is_suspended {
        games::close_orphaned_games(db, player).await?;
        tournaments::remove_everywhere(db, player).await?;
        rankings::hide(db, player).await
    } else {
        rankings::show_again(db, player).await
    }
}

async fn issue(db: &mut Connection, by: &Auditing, id: Uuid, token: &NewToken) -> Outcome<Player> {
    let account = match target(db, by, id).await? {
        Ok(account) => account,
        Err(refused) => return Ok(Err(refused)),
    };
    let is_from_admin = matches!(by.actor, Actor::Admin { .. });
    if account.moderation.is_admin && is_from_admin {
        return Ok(Err(Refused::PlayerIsAdmin));
    }
    insert_token(db, &account, token, None).await?;
    let mark = sql::query("UPDATE tokens SET from_admin = $2 WHERE hash = $1");
    mark.bind(&token.hash[..]).bind(i64::from(is_from_admin)).execute(&mut *db).await?;
    by.record(db, AuditAction::IssueToken, Subject { player: Some(id), ..Subject::default() })
        .await?;
    Ok(Ok(account.player))
}

async fn erase(db: &mut Connection, by: &Auditing, id: Uuid) -> Outcome<()> {
    let account = match target(db, by, id).await? {
        Ok(account) => account,
        Err(refused) => return Ok(Err(refused)),
    };
    mark_erased(db, account.player.key).await?;
    by.record(db, AuditAction::Remove, Subject { player: Some(id), ..Subject::default() })
        .await
        .map(Ok)
}
