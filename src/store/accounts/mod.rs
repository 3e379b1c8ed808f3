//! Players and their tokens.

mod erasure;
mod names;
mod players;
mod tokens;

use std::sync::Arc;

pub(super) use self::erasure::mark_erased;
pub(super) use self::names::{is_taken, rename};
pub(super) use self::players::account_of;
pub(crate) use self::players::{AccountChange, Changed, NewPlayer, PasswordChange, SignedUp};
pub(crate) use self::tokens::{NewToken, Salt};
pub(super) use self::tokens::{active_account, insert_token};
use super::database::Database;

#[derive(Clone)]
pub(crate) struct AccountStore(pub(super) Arc<Database>);
