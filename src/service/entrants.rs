//! The list of players that a challenge or a tournament is limited to.

use std::collections::BTreeSet;

use uuid::Uuid;

use super::{Error, Result};
use crate::store::accounts::AccountStore;

/// A mistyped id would otherwise lock a pupil out on the day.
pub(super) async fn require_players(
    accounts: &AccountStore,
    entrants: &BTreeSet<Uuid>,
) -> Result<()> {
    match entrants.difference(&accounts.known_players(entrants).await?).next() {
        Some(id) => Err(Error::invalid(
            "entrants",
            format!("`entrants` has {id}, but no player has that id."),
        )),
        None => Ok(()),
    }
}
