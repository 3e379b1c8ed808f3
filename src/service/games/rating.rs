//! Moving the ratings of a rated game's two people, in the commit that ends it.

use super::Games;
use super::pending::PendingTurn;
use crate::engine::{LoggedAction, Mode, Seat, Thousandths};
use crate::service::Result;
use crate::service::glicko::{self, FIRST_RATING};
use crate::store::records::{Ending, RatingMove, Stage};

impl Games {
    /// Writes each seat's change into the turn's record. Nothing moves unless both people have played.
    pub(super) async fn settle_ratings<M: Mode>(
        &self,
        turn: &mut PendingTurn<M>,
    ) -> Result<Vec<RatingMove>> {
        let (record, state) = (&mut turn.game.record, turn.game.table.state());
        if !record.rated || !matches!(record.stage, Stage::Finished(Ending::ByRules(_))) {
            return Ok(Vec::new());
        }
        let mut have_played = self.store.seats_that_acted(record.key).await?;
        if matches!(&turn.entry.action, LoggedAction::Acted(action) if *action != M::QUIT) {
            have_played.push(turn.entry.seat.0.into());
        }
        if !(have_played.contains(&0) && have_played.contains(&1)) {
            return Ok(Vec::new());
        }

        let stored = self.store.ratings_in(record).await?;
        let [first, second] =
            [0, 1].map(|seat| stored.iter().find(|rated| rated.0 == seat).map(|rated| rated.1));
        let mut moves = Vec::new();
        for ((seat, held), (before, rival)) in
            Seat::all(2).zip(&mut record.seats).zip([(first, second), (second, first)])
        {
            let Some(verdict) = state.verdict(seat) else { continue };
            let own = before.unwrap_or(FIRST_RATING);
            let after = glicko::after(own, rival.unwrap_or(FIRST_RATING), verdict.outcome);
            held.rating_change = Some(Thousandths::parts(after.rating - own.rating));
            moves.extend(held.holder().map(|player| RatingMove { player, before, after }));
        }
        Ok(moves)
    }
}
