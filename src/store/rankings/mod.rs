//! Results, standings and the boards that they make.

mod boards;
mod standings;

use std::sync::Arc;

pub(crate) use self::boards::{Aggregate, Board, Place, Ranking, Start};
pub(crate) use self::standings::Standing;
pub(super) use self::standings::{record, withdraw};
use super::database::Database;

#[derive(Clone)]
pub(crate) struct RankingStore(pub(super) Arc<Database>);
