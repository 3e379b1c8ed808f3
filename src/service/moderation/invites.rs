//! Making, listing and revoking invitations.

use std::collections::HashSet;

use uuid::Uuid;

use super::{Invite, Moderation, Moderator};
use crate::service::ids::new_id;
use crate::service::invite_code::{new_code, normalised};
use crate::service::name::Name;
use crate::service::page::Cursors;
use crate::service::{Error, Page, Paging, Result};
use crate::store::moderation::{NewInvite, Refused};
use crate::time::Time;

pub(crate) const MOST_USES: u32 = 10_000;
const USUAL_SECONDS_OPEN: u32 = 30 * 24 * 60 * 60;

pub(crate) struct InviteRequest {
    pub name: Option<String>,
    pub uses: u32,
    pub expires_at: Option<Time>,
}

impl Moderation {
    pub async fn invite(&self, by: Moderator, request: InviteRequest) -> Result<Invite> {
        if request.name.is_some() && request.uses != 1 {
            return Err(Error::invalid(
                "uses",
                "An invitation with a `name` is for one person, so `uses` must be 1.",
            ));
        }
        let new = NewInvite {
            uses: request.uses,
            ..self.new_invite(request.name.as_deref(), request.expires_at)?
        };
        self.add(by, vec![new])
            .await?
            .pop()
            .ok_or_else(|| Error::internal("no invitation was made"))
    }

    /// An invitation for each name, or none. A name that has an open one keeps it, so that a roster
    /// can be read again.
    pub async fn invite_roster(
        &self,
        by: Moderator,
        names: &[String],
        expires_at: Option<Time>,
    ) -> Result<Vec<Invite>> {
        let (mut invites, mut seen) = (Vec::new(), HashSet::new());
        for typed in names {
            let unusable = |cause: &dyn std::fmt::Display| {
                Error::invalid("name", format!("{typed:?} cannot be invited. {cause}"))
            };
            if !seen.insert(Name::parse(typed).map_err(|cause| unusable(&cause))?.folded()) {
                return Err(unusable(
                    &"It is on the roster twice, and no two players can share a name.",
                ));
            }
            invites
                .push(NewInvite { may_reuse: true, ..self.new_invite(Some(typed), expires_at)? });
        }
        self.add(by, invites).await
    }

    /// Newest first.
    pub async fn invites(&self, _: Moderator, paging: &Paging) -> Result<Page<Invite>> {
        let cursors = Cursors::of(&"invites");
        let before = cursors.read(paging)?.unwrap_or(i64::MAX);
        let mut items = self.store.invites(before, paging.limit + 1).await?;
        let next = cursors.cut(&mut items, paging, |invite| invite.key);
        Ok(Page { items, next })
    }

    /// The id of the invitation that an operator has named by its id or its code.
    pub async fn find_invite(&self, _: Moderator, typed: &str) -> Result<Uuid> {
        match typed.trim().parse() {
            Ok(id) => Ok(id),
            Err(_) => Ok(self
                .store
                .invite_with_code(&normalised(typed))
                .await?
                .ok_or(Error::NoSuchInvite)?
                .id),
        }
    }

    pub async fn revoke_invite(&self, by: Moderator, id: Uuid) -> Result<()> {
        Ok(self.store.revoke_invite(self.auditing(by), id).await??)
    }

    fn new_invite(&self, name: Option<&str>, expires_at: Option<Time>) -> Result<NewInvite> {
        let now = self.clock.now();
        let expires_at = expires_at.unwrap_or(now.plus_seconds(USUAL_SECONDS_OPEN));
        if expires_at <= now {
            return Err(Error::invalid(
                "expires_at",
                format!("An invitation must expire in the future, and it is {now} now."),
            ));
        }
        let name = name.map(Name::parse).transpose()?.map(Into::into);
        Ok(NewInvite {
            id: new_id(),
            code: new_code(),
            name,
            uses: 1,
            expires_at,
            may_reuse: false,
        })
    }

    async fn add(&self, by: Moderator, invites: Vec<NewInvite>) -> Result<Vec<Invite>> {
        let names: Vec<_> =
            invites.iter().map(|invite| Some(invite.name.as_ref()?.shown.clone())).collect();
        self.store.add_invites(self.auditing(by), invites).await?.map_err(|refused| match refused {
            Refused::NameTaken(place) => {
                Error::InviteNameTaken(names.get(place).cloned().flatten().unwrap_or_default())
            }
            other => other.into(),
        })
    }
}
