//! Results, standings and the boards that they make.

mod board;
mod distribution;
mod pages;
mod query_limiter;
mod ratings;
mod results;
mod standings;
mod starts;
mod sums;
mod totals;

use std::sync::Arc;

pub(crate) use self::board::{Aggregate, Board, RATED, RATING};
pub(crate) use self::distribution::{Bucket, Distribution};
pub(crate) use self::pages::{Cursor, PageStart, Ranking};
use self::query_limiter::QueryLimiter;
pub(super) use self::ratings::{rate, rating_of};
pub(crate) use self::standings::Standing;
pub(super) use self::standings::{record, withdraw};
pub(super) use self::starts::count_start;
use super::database::Database;

#[derive(Clone)]
pub(crate) struct RankingStore(pub(super) Arc<Database>, pub(super) Arc<QueryLimiter>);
