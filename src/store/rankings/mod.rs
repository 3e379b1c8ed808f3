//! Results, standings and the boards that they make.

mod board;
mod distribution;
mod lanes;
mod pages;
mod ratings;
mod results;
mod standings;
mod starts;
mod totals;

use std::sync::Arc;

pub(crate) use self::board::{Aggregate, Board, RATED, RATING};
pub(crate) use self::distribution::{Bucket, Distribution};
use self::lanes::Lanes;
pub(crate) use self::pages::{Cursor, Ranking, Start};
pub(super) use self::ratings::{rate, rating_of};
pub(crate) use self::standings::Standing;
pub(super) use self::standings::{record, withdraw};
pub(super) use self::starts::count_start;
use super::database::Database;

#[derive(Clone)]
pub(crate) struct RankingStore(pub(super) Arc<Database>, pub(super) Arc<Lanes>);
