//! `tablero invite`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use jiff::Span;

use super::age::parse_age;
use super::database::TargetDatabase;
use super::failure::Failure;
use super::paging::print_all;
use super::roster;
use crate::service::moderation::{Invite, InviteRequest, MOST_USES, Moderation, Moderator};
use crate::time::{Clock, Time};

const BY: Moderator = Moderator::OPERATOR;

#[derive(Args)]
pub(super) struct Options {
    /// How many accounts it can make
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_USES)))]
    uses: u32,
    /// The name that it gives, locked
    #[arg(long)]
    name: Option<String>,
    /// How long it lasts, such as 2h, 7d or 6mo [default: 30d]
    #[arg(long, value_name = "AGE", value_parser = parse_age)]
    expires_in: Option<Span>,
    /// Invite each name in a text or CSV file, and print a CSV of names and codes
    #[arg(long, value_name = "FILE", conflicts_with_all = ["uses", "name"])]
    roster: Option<PathBuf>,
    /// The heading of the roster's column of names. Repeat it to join several
    #[arg(long, value_name = "HEADING", requires = "roster")]
    column: Vec<String>,
    /// List the invitations, and make none
    #[arg(long, conflicts_with_all = ["uses", "name", "expires_in", "roster", "revoke"])]
    list: bool,
    /// Revoke the invitation with this code or id, and make none
    #[arg(long, value_name = "CODE", conflicts_with_all = ["uses", "name", "expires_in", "roster"])]
    revoke: Option<String>,
}

pub(super) async fn run(database: TargetDatabase<'_>, options: Options) -> Result<(), Failure> {
    let read = |file: &PathBuf| {
        roster::read(file, &options.column)
            .map_err(|cause| Failure::Roster { file: file.clone(), cause })
    };
    let names = options.roster.as_ref().map(read).transpose()?;
    database.administer(async |admin| options.carry_out(&admin.moderation, names).await).await
}

impl Options {
    async fn carry_out(
        self,
        moderation: &Moderation,
        names: Option<Vec<String>>,
    ) -> Result<(), Failure> {
        let now = Clock::system().now();
        let expires_at =
            self.expires_in.map(|span| now.minus(-span).ok_or(Failure::TooFarAhead)).transpose()?;
        if self.list {
            let heading =
                format!("{:14}  {:7}  {:>11}  {:20}  Name", "Code", "Status", "Used", "Expires");
            print_all(
                &heading,
                async |paging| moderation.invites(BY, paging).await,
                |invite| line(&invite, now),
            )
            .await
        } else if let Some(typed) = &self.revoke {
            moderation.revoke_invite(BY, moderation.find_invite(BY, typed).await?).await?;
            Ok(writeln!(io::stdout(), "Revoked.")?)
        } else if let Some(names) = names {
            Ok(roster::print(&moderation.invite_roster(BY, &names, expires_at).await?)?)
        } else {
            let invite = moderation
                .invite(BY, InviteRequest { name: self.name, uses: self.uses, expires_at })
                .await?;
            Ok(writeln!(io::stdout(), "{}", invite.code)?)
        }
    }
}

fn line(invite: &Invite, now: Time) -> String {
    let (status, used) =
        (<&str>::from(invite.status(now)), format!("{}/{}", invite.used, invite.uses));
    format!(
        "{}  {status:7}  {used:>11}  {}  {}",
        invite.code,
        invite.expires_at,
        invite.name.as_deref().unwrap_or_default()
    )
}
