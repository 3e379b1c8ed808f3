//! Moving the ratings of a rated game's two people, in the commit that ends it.

use super::glicko::{self, FIRST_RATING};
use crate::engine::{Outcome, Seat, Thousandths};
use crate::service::Result;
use crate::store::games::GameStore;
use crate::store::rankings::RankingStore;
use crate::store::records::{Ending, GameRecord, RatingMove, Stage};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

pub(in crate::service) struct Ratings {
    pub games: GameStore,
    pub rankings: RankingStore,
}

impl Ratings {
    /// Writes each seat's change into the record of a game that has just ended. Nothing moves unless
    /// both people have played. `has_just_played` counts the action that is not in the log yet.
    pub async fn settle(
        &self,
        game: &mut GameRecord,
        has_just_played: Option<Seat>,
        outcome_of: impl Fn(Seat) -> Option<Outcome>,
    ) -> Result<Vec<RatingMove>> {
        if !game.rated || !matches!(game.stage, Stage::Finished(Ending::ByRules(_))) {
            return Ok(Vec::new());
        }
        let mut have_played = self.games.seats_that_acted(game.key).await?;
        have_played.extend(has_just_played);
        if !SEATS.iter().all(|seat| have_played.contains(seat)) {
            return Ok(Vec::new());
        }

        let stored = self.rankings.ratings_in(game).await?;
        let rating_of =
            |seat: Seat| stored.iter().find(|row| row.seat == seat.0).map(|row| row.rating);
        let mut moves = Vec::new();
        for (seat, held) in SEATS.into_iter().zip(&mut game.seats) {
            let Some(outcome) = outcome_of(seat) else { continue };
            let (before, rival) = (rating_of(seat), rating_of(seat.next(SEATS.len())));
            let own = before.unwrap_or(FIRST_RATING);
            let after = glicko::after(own, rival.unwrap_or(FIRST_RATING), outcome);
            held.rating_change = Some(Thousandths::parts(after.rating - own.rating));
            moves.extend(held.holder().map(|player| RatingMove { player, before, after }));
        }
        Ok(moves)
    }
}
