//! Invitations to sign up.

use futures_util::FutureExt;
use sqlx::any::AnyRow;
use sqlx::{Executor, FromRow, Row as _};
use uuid::Uuid;

use super::ModerationStore;
use super::audit::{AuditAction, Auditing, Refused, Subject};
use crate::store::accounts::is_taken;
use crate::store::database::{Connection, Result, read, row, sql, with_rows};
use crate::store::records::StoredName;
use crate::store::records::columns::{flag, parsed, time};
use crate::time::Time;

pub(crate) struct NewInvite {
    pub id: Uuid,
    pub code: String,
    pub name: Option<StoredName>,
    pub uses: u32,
    pub expires_at: Time,
    /// If an open invitation has this very name, that one is returned in its place.
    pub may_reuse: bool,
}

pub(crate) struct Invite {
    pub key: i64,
    pub id: Uuid,
    pub code: String,
    /// It is forgotten when its player is erased.
    pub name: Option<String>,
    pub uses: i64,
    pub used: i64,
    pub is_revoked: bool,
    pub created_at: Time,
    pub expires_at: Time,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum InviteStatus {
    Open,
    UsedUp,
    Revoked,
    Expired,
}

impl Invite {
    pub fn status(&self, now: Time) -> InviteStatus {
        if self.used >= self.uses {
            InviteStatus::UsedUp
        } else if self.is_revoked {
            InviteStatus::Revoked
        } else if self.expires_at <= now {
            InviteStatus::Expired
        } else {
            InviteStatus::Open
        }
    }
}

impl FromRow<'_, AnyRow> for Invite {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            key: row.try_get("id")?,
            id: parsed(row, "public_id")?,
            code: row.try_get("code")?,
            name: row.try_get("name")?,
            uses: row.try_get("uses")?,
            used: row.try_get("used")?,
            is_revoked: flag(row, "revoked")?,
            created_at: time(row, "created_at")?,
            expires_at: time(row, "expires_at")?,
        })
    }
}

impl ModerationStore {
    /// Adds all of them, or none.
    pub async fn add_invites(
        &self,
        by: Auditing,
        invites: Vec<NewInvite>,
    ) -> Result<Result<Vec<Invite>, Refused>> {
        self.0
            .writer
            .write((by, invites), |db, (by, invites)| insert_all(db, by, invites).boxed())
            .await
    }

    /// Revoking one twice changes nothing.
    pub async fn revoke_invite(&self, by: Auditing, id: Uuid) -> Result<Result<(), Refused>> {
        self.0.writer.write((by, id), |db, (by, id)| revoke(db, by, *id).boxed()).await
    }

    pub async fn invite_with_code(&self, code: &str) -> Result<Option<Invite>> {
        let query = sql::query_as("SELECT * FROM invites WHERE code = $1");
        Ok(query.bind(code).fetch_optional(&self.0.reads()).await?)
    }

    /// The invitations before a key, newest first.
    pub async fn invites(&self, before: i64, limit: u32) -> Result<Vec<Invite>> {
        let query = sql::query_as("SELECT * FROM invites WHERE id < $1 ORDER BY id DESC LIMIT $2");
        Ok(query.bind(before).bind(i64::from(limit)).fetch_all(&self.0.reports()).await?)
    }
}

async fn insert_all(
    db: &mut Connection,
    by: &Auditing,
    invites: &[NewInvite],
) -> sqlx::Result<Result<Vec<Invite>, Refused>> {
    if !by.is_allowed(db).await? {
        return Ok(Err(Refused::NoLongerAdmin));
    }
    // Each name is checked against those before it too, so a refusal must take them back.
    db.execute("SAVEPOINT invites").await?;
    let mut added = Vec::new();
    for (place, new) in invites.iter().enumerate() {
        let Some(invite) = insert(db, by, new).await? else {
            db.execute("ROLLBACK TO invites; RELEASE invites").await?;
            return Ok(Err(Refused::NameTaken(place)));
        };
        added.push(invite);
    }
    db.execute("RELEASE invites").await?;
    Ok(Ok(added))
}

row! {
    struct InviteRow<'a> {
        public_id: String,
        code: &'a str,
        name: Option<&'a str>,
        folded_name: Option<&'a str>,
        look_in_lower_case: Option<&'a str>,
        look_as_typed: Option<&'a str>,
        look_with_case: Option<&'a str>,
        uses: i64,
        created_at: i64,
        expires_at: i64,
    }
}

/// `None` if its name is taken.
async fn insert(
    db: &mut Connection,
    by: &Auditing,
    new: &NewInvite,
) -> sqlx::Result<Option<Invite>> {
    let name = new.name.as_ref();
    if let Some(name) = name
        && is_taken(db, name, None, by.now).await?
    {
        let query = sql::query_as("SELECT * FROM invites WHERE folded_name = $1 AND name = $2");
        let same: Vec<Invite> = query.bind(&name.folded).bind(&name.shown).fetch_all(db).await?;
        return Ok(same
            .into_iter()
            .find(|invite| new.may_reuse && invite.status(by.now) == InviteStatus::Open));
    }
    let row = InviteRow {
        public_id: new.id.to_string(),
        code: &new.code,
        name: name.map(|name| &*name.shown),
        folded_name: name.map(|name| &*name.folded),
        look_in_lower_case: name.map(|name| &*name.skeletons.in_lower_case),
        look_as_typed: name.map(|name| &*name.skeletons.as_typed),
        look_with_case: name.map(|name| &*name.skeletons.with_case),
        uses: new.uses.into(),
        created_at: by.now.micros(),
        expires_at: new.expires_at.micros(),
    };
    by.record(
        db,
        AuditAction::CreateInvite,
        Subject { invite: Some(new.id), ..Subject::default() },
    )
    .await?;
    let sql = "INSERT INTO invites ({columns}) VALUES {values} RETURNING *";
    with_rows(db, sql, [row]).try_map(read).fetch_one(db).await.map(Some)
}

async fn revoke(db: &mut Connection, by: &Auditing, id: Uuid) -> sqlx::Result<Result<(), Refused>> {
    if !by.is_allowed(db).await? {
        return Ok(Err(Refused::NoLongerAdmin));
    }
    let query = sql::query_as("SELECT * FROM invites WHERE public_id = $1").bind(id.to_string());
    let Some(Invite { key, is_revoked, .. }) = query.fetch_optional(&mut *db).await? else {
        return Ok(Err(Refused::NoSuchInvite));
    };
    if !is_revoked {
        sql::query("UPDATE invites SET revoked = 1 WHERE id = $1")
            .bind(key)
            .execute(&mut *db)
            .await?;
        by.record(
            db,
            AuditAction::RevokeInvite,
            Subject { invite: Some(id), ..Subject::default() },
        )
        .await?;
    }
    Ok(Ok(()))
}
