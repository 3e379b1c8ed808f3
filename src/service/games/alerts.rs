//! Who should hear of a turn through their webhook.

use super::pending::PendingTurn;
use crate::engine::{LoggedAction, Mode, Offer};
use crate::store::records::{Alert, Ending, News, Stage};

impl<M: Mode> PendingTurn<M> {
    /// For a turn that has been concluded. A game with no turn clock has no alerts.
    pub(super) fn alerts(&self) -> Vec<Alert> {
        let game = &self.game.record;
        match (&game.stage, &self.entry.action) {
            _ if game.turn_seconds.is_none() => Vec::new(),
            (Stage::Finished(_), _) => self.game_over_alerts(),
            (_, &LoggedAction::Offered(offer)) => self.offer_alerts(offer),
            (&Stage::Active { to_act, .. }, action) if !self.turn_goes_on(to_act) => {
                // Whoever has just moved or joined has read that in the answer.
                let knows =
                    to_act == self.entry.seat && !matches!(action, LoggedAction::TimedOut(_));
                Alert::of_new_turn(game).filter(|_| !knows).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn game_over_alerts(&self) -> Vec<Alert> {
        let (game, table) = (&self.game.record, &self.game.table);
        let is_cancelled = game.stage == Stage::Finished(Ending::Cancelled);
        let canceller = self.entry.player.filter(|_| is_cancelled);
        let alerts = game.numbered_seats().filter_map(|(seat, held)| {
            let to = held.keeper().filter(|&keeper| Some(keeper) != canceller)?;
            let outcome = table.verdict(seat).map(|verdict| verdict.outcome);
            let news = News::GameOver { reason: game.stage.end_reason()?.to_owned(), outcome };
            Some(Alert::new(game, to, canceller, news))
        });
        alerts.collect()
    }

    /// An offer is news when its first seat sends it, and an agreed pause gives a turn a new deadline.
    fn offer_alerts(&self, offer: Offer) -> Vec<Alert> {
        let (game, table, sender) = (&self.game.record, &self.game.table, self.entry.seat);
        match table.offers.senders_of(offer) {
            [] => {
                return Alert::of_new_turn(game)
                    .filter(|alert| Some(alert.to) != self.entry.player)
                    .into_iter()
                    .collect();
            }
            [_] => {}
            _ => return Vec::new(),
        }
        let others = table.people_in().into_iter().filter(|&seat| seat != sender);
        let others = others.filter_map(|seat| game.seats.get(seat.index())?.keeper());
        others.map(|to| Alert::new(game, to, self.entry.player, News::Offered { offer })).collect()
    }
}
