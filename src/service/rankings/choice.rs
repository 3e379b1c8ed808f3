//! Which board, and which part of it, is asked for.

use uuid::Uuid;

use crate::service::Paging;
use crate::store::rankings::{Aggregate, Board, Programs, RATED, RATING};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BoardChoice {
    pub mode: &'static str,
    /// As a calendar period is written, or a challenge's id.
    pub period: String,
    pub metric: String,
    pub aggregate: Aggregate,
    pub min_games: u32,
    /// Everyone, if it is empty.
    pub players: Vec<Uuid>,
    pub programs: Programs,
}

#[derive(Debug, Clone)]
pub(crate) struct LeaderboardQuery {
    pub board: BoardChoice,
    pub around: Option<Uuid>,
    pub paging: Paging,
}

impl BoardChoice {
    pub fn of_ratings(mode: &'static str, players: Vec<Uuid>, programs: Programs) -> Self {
        let (period, metric) = (RATED.to_owned(), RATING.to_owned());
        Self { mode, period, metric, aggregate: Aggregate::Rating, min_games: 1, players, programs }
    }

    pub(super) fn stored(&self) -> Board<'_> {
        let Self { mode, ref period, ref metric, aggregate, min_games, ref players, programs } =
            *self;
        Board {
            mode,
            period: period.clone(),
            metric,
            aggregate,
            min_games,
            among: players.iter().copied().collect(),
            programs,
        }
    }
}

impl LeaderboardQuery {
    /// Whether it is the first page of a board that anyone might ask for.
    pub fn is_first_page(&self) -> bool {
        self.around.is_none() && self.paging.cursor.is_none() && self.board.players.is_empty()
    }
}
