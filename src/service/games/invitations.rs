//! Whom a host may reserve seats for.

use uuid::Uuid;

use super::Games;
use crate::service::{Error, Player, Result};

impl Games {
    /// The players with these ids, for a game of `host` that has `seats` for other people.
    pub(super) async fn invitees(
        &self,
        host: &Player,
        ids: &[Uuid],
        seats: usize,
    ) -> Result<Vec<Player>> {
        let invalid = |detail: String| Error::invalid("invite", detail);
        let mut invitees: Vec<Player> = Vec::new();
        for &id in ids {
            if id == host.id {
                return Err(invalid(
                    "`invite` has your own id. You already have a seat.".to_owned(),
                ));
            } else if invitees.iter().any(|invitee| invitee.id == id) {
                return Err(invalid(format!("`invite` has {id} twice.")));
            }
            let unknown = || invalid(format!("`invite` has {id}, but no player has that id."));
            invitees.push(self.invitations.invitee(id).await?.ok_or_else(unknown)?);
        }
        if ids.len() > seats {
            return Err(invalid(format!(
                "`invite` has more players than this setup has seats for other people, which is {seats}. \
                 Give it a `human` opponent for each."
            )));
        }
        self.require_unblocked(host, &invitees).await?;
        Ok(invitees)
    }

    /// Fails if any of `others` has blocked `player`.
    pub(in crate::service) async fn require_unblocked(
        &self,
        player: &Player,
        others: impl IntoIterator<Item = &Player>,
    ) -> Result<()> {
        for other in others {
            if self.invitations.has_blocked(other.key, player.key).await? {
                return Err(Error::Blocked(other.name.clone()));
            }
        }
        Ok(())
    }
}
