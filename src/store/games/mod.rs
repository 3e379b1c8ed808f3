//! Games, their seats and their logs.

mod account_changes;
mod awaiting;
mod commit;
mod copying;
mod create;
mod deadlines;
mod discarding;
mod list_check;
mod listing;
mod log;
mod own_seat;
mod pruning;
mod queue;
mod quota;
mod reading;
mod rows;
mod storage;
mod tournament_result;

use std::sync::Arc;

pub(crate) use self::account_changes::AbandonedSeat;
pub(super) use self::account_changes::{
    abandoned_seats, close_orphaned_games, leave_some_games, outdate_cached_details, revoke_shares,
    seats_among_people, vacate_reserved_seats,
};
pub(crate) use self::awaiting::Awaiting;
pub(super) use self::commit::write_turns;
pub(crate) use self::copying::Past;
pub(super) use self::create::insert_rows;
pub(crate) use self::create::{Creation, NewGame, RematchOf};
pub(crate) use self::deadlines::{Heartbeat, LatestTimes, Rewind};
pub(super) use self::discarding::ROWS_A_STEP;
pub(crate) use self::list_check::{ListCheck, ListChecker, ListStamp, PlainList};
pub(crate) use self::listing::{GameFilter, GameOrder};
pub(crate) use self::log::Order;
pub(crate) use self::own_seat::{Label, OwnSeat};
pub(crate) use self::pruning::PruneRule;
pub(crate) use self::reading::StoredGame;
pub(super) use self::reading::select_games;
pub(crate) use self::storage::bytes_of;
use super::database::Database;

#[derive(Clone)]
pub(crate) struct GameStore(pub(super) Arc<Database>);
