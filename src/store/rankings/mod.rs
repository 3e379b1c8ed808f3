//! Results, standings and the boards that they make.

mod board;
mod checkpoints;
mod distribution;
mod duels;
mod pages;
mod query_limiter;
mod ratings;
mod results;
mod revisions;
mod standings;
mod starts;
mod sums;
mod totals;
mod withdrawal;

use std::sync::Arc;

pub(crate) use self::board::{Aggregate, Board, Programs, RATED, RATING};
pub(super) use self::checkpoints::wrong_checkpoints;
pub(crate) use self::distribution::{Bucket, Distribution};
pub(crate) use self::duels::Duel;
pub(super) use self::duels::record_duel;
pub(crate) use self::pages::{Cursor, EVERY_ROW, PageStart, Ranking};
use self::query_limiter::QueryLimiter;
pub(crate) use self::ratings::ModeRating;
pub(super) use self::ratings::{rate, rating_of};
pub(crate) use self::results::ResultFilter;
pub(crate) use self::revisions::BoardChecker;
pub(crate) use self::standings::Standing;
pub(super) use self::standings::record;
pub(super) use self::starts::count_start;
pub(super) use self::withdrawal::{hide, show_again, withdraw};
use super::database::Database;

#[derive(Clone)]
pub(crate) struct RankingStore(pub(super) Arc<Database>, pub(super) Arc<QueryLimiter>);
