//! `tablero player` and `tablero audit`.

use std::io::{self, Write};

use clap::{Args, Subcommand};
use indicatif::HumanBytes;

use super::database::TargetDatabase;
use super::failure::Failure;
use super::paging::print_all;
use crate::service::moderation::{
    AuditEntry, Mention, ModeratedPlayer, Moderation, Moderator, PlayerRequest,
};
use crate::store::administration;

const BY: Moderator = Moderator::OPERATOR;

#[derive(Args)]
pub(super) struct Who {
    /// The player's name or id
    #[arg(value_name = "NAME")]
    player: String,
}

#[derive(Subcommand)]
pub(super) enum PlayerCommand {
    /// List the players, or those with this in their name
    List { search: Option<String> },
    /// Give a player another name, and lock it
    Rename {
        #[command(flatten)]
        who: Who,
        new_name: String,
        /// Let them change it again
        #[arg(long)]
        unlocked: bool,
        /// Why, for the audit log
        #[arg(long)]
        reason: Option<String>,
    },
    /// Keep a player from changing their name
    Lock(Who),
    /// Let a player change their name again
    Unlock(Who),
    /// Lock a player out and take them off the boards, deleting nothing
    Suspend {
        #[command(flatten)]
        who: Who,
        /// What they are told
        #[arg(long)]
        reason: Option<String>,
        /// End the suspension
        #[arg(long)]
        lift: bool,
    },
    /// Let a player use /v1/admin
    Admin {
        #[command(flatten)]
        who: Who,
        /// Take the role back
        #[arg(long)]
        revoke: bool,
    },
    /// Print a new token for someone who is locked out
    Token(Who),
    /// Erase an account with its solo games and standings, and quit its shared games
    Remove(Who),
}

pub(super) async fn run(
    database: TargetDatabase<'_>,
    command: PlayerCommand,
) -> Result<(), Failure> {
    let is_removal = matches!(command, PlayerCommand::Remove(_));
    let report = database.administer(async |admin| command.run(&admin.moderation).await).await?;
    if is_removal {
        administration::vacuum_if_due(database.location).await.map_err(Failure::Vacuum)?;
    }
    Ok(report.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

impl PlayerCommand {
    async fn run(self, moderation: &Moderation) -> Result<Option<String>, Failure> {
        let find = async |who: Who| moderation.find_player(BY, &who.player).await;
        let change = async |who: Who, request| {
            let changed = moderation.change_player(BY, find(who).await?.id, request).await?;
            Ok::<_, Failure>(format!(
                "{:?} is now {}.",
                changed.account.player.name,
                standing(&changed).unwrap_or("an ordinary player".to_owned())
            ))
        };
        let lock = |is_locked| PlayerRequest {
            is_name_locked: Some(is_locked),
            ..PlayerRequest::default()
        };
        Ok(Some(match self {
            Self::List { search } => {
                return list(moderation, search.as_deref()).await.map(|()| None);
            }
            Self::Rename { who, new_name, unlocked, reason } => {
                change(who, PlayerRequest { name: Some(new_name), reason, ..lock(!unlocked) })
                    .await?
            }
            Self::Lock(who) => change(who, lock(true)).await?,
            Self::Unlock(who) => change(who, lock(false)).await?,
            Self::Suspend { who, reason, lift } => {
                let request =
                    PlayerRequest { is_suspended: Some(!lift), reason, ..PlayerRequest::default() };
                let standing = change(who, request).await?;
                if lift { format!("The suspension is lifted. {standing}") } else { standing }
            }
            Self::Admin { who, revoke } => {
                let player = find(who).await?;
                moderation.set_admin(&player, !revoke).await?;
                format!(
                    "{:?} is {} an admin.",
                    player.name,
                    if revoke { "no longer" } else { "now" }
                )
            }
            Self::Token(who) => moderation.issue_token(BY, find(who).await?.id).await?.token,
            Self::Remove(who) => {
                let player = find(who).await?;
                moderation.remove(&player).await?;
                format!("Removed {:?}.", player.name)
            }
        }))
    }
}

/// `None` for an ordinary player.
fn standing(player: &ModeratedPlayer) -> Option<String> {
    let state = &player.account.moderation;
    let flags = [
        (player.account.player.is_program, "a program"),
        (state.is_admin, "an admin"),
        (state.is_suspended, "suspended"),
        (state.is_name_locked, "locked to that name"),
    ];
    let words: Vec<&str> =
        flags.into_iter().filter_map(|(is_set, words)| is_set.then_some(words)).collect();
    (!words.is_empty()).then(|| words.join(", "))
}

async fn list(moderation: &Moderation, search: Option<&str>) -> Result<(), Failure> {
    // Names go last, since their width on screen cannot be known.
    let heading =
        format!("{:36}  {:20}  {:>6}  {:>11}  Name", "Id", "Signed up", "Games", "Storage");
    let line = |player: ModeratedPlayer| {
        let standing = standing(&player).map(|words| format!("({words})")).unwrap_or_default();
        let (account, storage) =
            (player.account, HumanBytes(player.storage.used.unsigned_abs()).to_string());
        format!(
            "{}  {}  {:>6}  {storage:>11}  {} {standing}",
            account.player.id, account.created_at, player.games, account.player.name
        )
    };
    print_all(&heading, async |paging| moderation.players(BY, search, paging).await, line).await
}

pub(super) async fn audit(moderation: &Moderation) -> Result<(), Failure> {
    let name = |Mention { id, name, .. }| {
        name.map_or_else(|| format!("the erased player {id}"), |name| format!("{name:?}"))
    };
    let line = |entry: AuditEntry| {
        let details = [
            entry.player.map(name),
            entry.invite.map(|id| id.to_string()),
            entry.old_name.map(|old| format!("(until then {old:?})")),
            Some(format!("by {}", entry.actor.map_or("the command line".to_owned(), name))),
            entry.reason.map(|reason| format!("because {reason:?}")),
        ];
        format!(
            "{}  {:15}  {}",
            entry.at,
            <&str>::from(entry.action),
            details.into_iter().flatten().collect::<Vec<_>>().join(" ")
        )
    };
    let heading = format!("{:20}  {:15}  Details", "When", "What");
    print_all(&heading, async |paging| moderation.audit_log(BY, None, paging).await, line).await
}
