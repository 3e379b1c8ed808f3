//! Players and their tokens.

mod erasure;
mod players;
mod tokens;

use std::sync::Arc;

pub(crate) use self::players::{AccountChange, Changed, NewPlayer};
pub(crate) use self::tokens::Salt;
use super::database::Database;

#[derive(Clone)]
pub(crate) struct AccountStore(pub(super) Arc<Database>);
