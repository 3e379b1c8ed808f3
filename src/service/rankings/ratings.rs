//! Moving the ratings of a rated game's people, in the commit that ends it.

use super::glicko::{self, FIRST_RATING};
use crate::engine::{Outcome, Seat, Setup, Thousandths};
use crate::service::Result;
use crate::store::games::GameStore;
use crate::store::rankings::RankingStore;
use crate::store::records::{
    Ending, GameRecord, RatedSeat, Rating, RatingChange, RatingMove, SeatRecord, Stage,
};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

pub(in crate::service) struct Ratings {
    pub games: GameStore,
    pub rankings: RankingStore,
}

impl Ratings {
    /// Writes each seat's change into the record of a game that has just ended. Nothing moves unless
    /// both people have played, but a game against a computer always counts, or its seat and its map could be
    /// drawn again for free. `has_just_played` counts the action that is not in the log yet.
    pub async fn settle<S: Setup>(
        &self,
        game: &mut GameRecord,
        has_just_played: Option<Seat>,
        outcome_of: impl Fn(Seat) -> Option<Outcome>,
    ) -> Result<Vec<RatedSeat>> {
        if !game.rated || !matches!(game.stage, Stage::Finished(Ending::ByRules(_))) {
            return Ok(Vec::new());
        }
        let fixed = SEATS.map(|seat| fixed_rating::<S>(game.seats.get(seat.index())?));
        let mut have_played = self.games.seats_that_acted(game.key).await?;
        have_played.extend(has_just_played);
        if fixed == [None; 2] && !SEATS.iter().all(|seat| have_played.contains(seat)) {
            return Ok(Vec::new());
        }

        let stored = self.rankings.ratings_in(game).await?;
        let rating_of =
            |seat: Seat| stored.iter().find(|row| row.seat == seat).map(|row| row.rating);
        let (holders, mut moves) =
            (SEATS.map(|seat| game.seats.get(seat.index())?.holder()), Vec::new());
        for (seat, held) in SEATS.into_iter().zip(&mut game.seats) {
            let Some(outcome) = outcome_of(seat) else { continue };
            if fixed[seat.index()].is_some() {
                held.rating_change = Some(RatingChange::By(Thousandths::default()));
                continue;
            }
            let other = seat.next(SEATS.len());
            let [own, theirs] = [seat, other]
                .map(|seat| fixed[seat.index()].or(rating_of(seat)).unwrap_or(FIRST_RATING));
            let (after, change) = glicko::after(own, theirs, outcome, game.updated_at);
            held.rating_change = Some(change);
            moves.extend(held.holder().map(|player| RatedSeat {
                moved: RatingMove { player, before: rating_of(seat), after },
                rival: holders[other.index()],
                outcome,
                change,
            }));
        }
        Ok(moves)
    }
}

fn fixed_rating<S: Setup>(held: &SeatRecord) -> Option<Rating> {
    let rated = S::RATED_BOTS.iter().find(|(bot, _)| held.bot.as_deref() == Some(bot));
    rated.map(|&(_, rating)| glicko::fixed(rating))
}
