//! The audit log.

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};
use uuid::Uuid;

use super::ModerationStore;
use crate::store::accounts::active_account;
use crate::store::database::{Connection, Result, row, sql, with_rows};
use crate::store::records::TokenHash;
use crate::store::records::columns::{optional, parsed, time};
use crate::time::Time;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Actor {
    CommandLine,
    Admin { id: Uuid, token: TokenHash },
}

/// Who makes a change, and when.
#[derive(Clone, Copy)]
pub(crate) struct Auditing {
    pub actor: Actor,
    pub now: Time,
}

/// Why a change was not made.
pub(crate) enum Refused {
    /// The admin has lost the role or their token since the request began.
    NoLongerAdmin,
    NoSuchPlayer,
    NoSuchInvite,
    /// With the place of the name among those that were asked for.
    NameTaken(usize),
    PlayerIsAdmin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum AuditAction {
    Rename,
    LockName,
    UnlockName,
    Suspend,
    LiftSuspension,
    IssueToken,
    GrantAdmin,
    RevokeAdmin,
    Remove,
    CreateInvite,
    RevokeInvite,
}

/// A player in the log, who has no name once they are erased.
pub(crate) struct Mention {
    pub id: Uuid,
    pub name: Option<String>,
    pub is_program: bool,
}

pub(crate) struct AuditEntry {
    pub key: i64,
    pub at: Time,
    pub action: AuditAction,
    /// `None` for the command line.
    pub actor: Option<Mention>,
    pub player: Option<Mention>,
    pub invite: Option<Uuid>,
    /// The name that a rename replaced.
    pub old_name: Option<String>,
    pub reason: Option<String>,
}

impl FromRow<'_, AnyRow> for AuditEntry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let mention = |id: &str, name: &str, program: &str| -> sqlx::Result<_> {
            let (id, name) = (optional(row, id)?, row.try_get(name)?);
            let is_program = row.try_get::<Option<i64>, _>(program)? == Some(1);
            Ok(id.map(|id| Mention { id, name, is_program }))
        };
        Ok(Self {
            key: row.try_get("id")?,
            at: time(row, "done_at")?,
            action: parsed(row, "action")?,
            actor: mention("actor", "actor_name", "actor_program")?,
            player: mention("player", "player_name", "player_program")?,
            invite: optional(row, "invite")?,
            old_name: row.try_get("name")?,
            reason: row.try_get("reason")?,
        })
    }
}

macro_rules! select_entries {
    ($condition:literal) => {
        concat!(
            "SELECT e.*, a.name AS actor_name, p.name AS player_name, a.program AS actor_program, p.program AS player_program
             FROM audit e
             LEFT JOIN players a ON a.public_id = actor AND a.erased = 0
             LEFT JOIN players p ON p.public_id = player AND p.erased = 0
             WHERE e.id < $1 ",
            $condition,
            " ORDER BY e.id DESC LIMIT $2"
        )
    };
}

impl ModerationStore {
    /// The entries before a key, newest first, of everything or of one player.
    pub async fn audit_log(
        &self,
        player: Option<Uuid>,
        before: i64,
        limit: u32,
    ) -> Result<Vec<AuditEntry>> {
        let query = |sql| sql::query_as(sql).bind(before).bind(i64::from(limit));
        let query = match player {
            None => query(select_entries!("")),
            Some(id) => query(select_entries!("AND player = $3")).bind(id.to_string()),
        };
        Ok(query.fetch_all(&self.0.reports()).await?)
    }
}

/// What an entry is about.
#[derive(Clone, Copy, Default)]
pub(super) struct Subject<'a> {
    pub player: Option<Uuid>,
    pub invite: Option<Uuid>,
    pub old_name: Option<&'a str>,
    pub reason: Option<&'a str>,
}

row! {
    struct EntryRow<'a> {
        done_at: i64,
        action: &'a str,
        actor: Option<String>,
        player: Option<String>,
        invite: Option<String>,
        name: Option<&'a str>,
        reason: Option<&'a str>,
    }
}

impl Auditing {
    pub(super) async fn is_allowed(&self, db: &mut Connection) -> sqlx::Result<bool> {
        let Actor::Admin { token, .. } = &self.actor else { return Ok(true) };
        Ok(active_account(db, token).await?.is_some_and(|account| account.moderation.is_admin))
    }

    pub(super) async fn record(
        &self,
        db: &mut Connection,
        action: AuditAction,
        subject: Subject<'_>,
    ) -> sqlx::Result<()> {
        let row = EntryRow {
            done_at: self.now.micros(),
            action: action.into(),
            actor: match self.actor {
                Actor::Admin { id, .. } => Some(id.to_string()),
                Actor::CommandLine => None,
            },
            player: subject.player.map(|id| id.to_string()),
            invite: subject.invite.map(|id| id.to_string()),
            name: subject.old_name,
            reason: subject.reason,
        };
        with_rows(db, "INSERT INTO audit ({columns}) VALUES {values}", [row])
            .execute(db)
            .await
            .map(drop)
    }
}
