//! Results, standings and the boards that they make.

mod board;
mod distribution;
mod pages;
mod results;
mod standings;
mod starts;
mod totals;

use std::sync::Arc;

pub(crate) use self::board::{Aggregate, Board};
pub(crate) use self::distribution::{Bucket, Distribution};
pub(crate) use self::pages::{Cursor, Ranking, Start};
pub(crate) use self::standings::Standing;
pub(super) use self::standings::{record, withdraw};
pub(super) use self::starts::count_start;
use super::database::Database;

#[derive(Clone)]
pub(crate) struct RankingStore(pub(super) Arc<Database>);
