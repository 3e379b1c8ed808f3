//! Games, their seats and their logs.

mod commit;
mod create;
mod deadlines;
mod holders;
mod listing;
mod log;
mod quota;
mod reading;

use std::sync::Arc;

pub(super) use self::commit::write_turns;
pub(crate) use self::create::{Creation, NewGame};
pub(crate) use self::deadlines::SignOfLife;
pub(crate) use self::holders::AbandonedSeat;
pub(super) use self::holders::{clear_some_games, close_deserted_games, outdate_cached_games};
pub(crate) use self::listing::GameFilter;
pub(crate) use self::log::Order;
pub(crate) use self::reading::StoredGame;
pub(super) use self::reading::select_games;
use super::database::Database;

#[derive(Clone)]
pub(crate) struct GameStore(pub(super) Arc<Database>);
