//! Draws and pauses, which take the agreement of every person who is still in a game.

use serde::{Deserialize, Serialize};

use super::Seat;

/// Each offer is a version of the game, so there must be a bound.
pub(crate) const MOST_OFFERS_A_TURN: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Offer {
    Draw,
    Pause { seconds: u32 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OfferKind {
    Draw,
    Pause,
}

#[derive(Debug, PartialEq)]
pub(crate) enum OfferRefusal {
    /// The seat made this very offer in this turn, and another declined it.
    Declined,
    TooMany,
}

/// An offer, and the seats that have sent it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenOffer {
    pub offer: Offer,
    pub seats: Vec<Seat>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Offers {
    /// The oldest first. A seat is in at most one of each kind.
    open: Vec<OpenOffer>,
    sent_this_turn: Vec<Seat>,
    declined_this_turn: Vec<(Seat, Offer)>,
    is_draw_agreed: bool,
}

impl Offer {
    pub fn kind(self) -> OfferKind {
        match self {
            Self::Draw => OfferKind::Draw,
            Self::Pause { .. } => OfferKind::Pause,
        }
    }
}

impl OpenOffer {
    /// `None` stands for every kind.
    pub fn is_of(&self, kind: Option<OfferKind>) -> bool {
        kind.is_none_or(|kind| kind == self.offer.kind())
    }
}

impl Offers {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn open(&self) -> &[OpenOffer] {
        &self.open
    }

    pub fn is_draw_agreed(&self) -> bool {
        self.is_draw_agreed
    }

    pub fn senders_of(&self, offer: Offer) -> &[Seat] {
        self.open.iter().find(|open| open.offer == offer).map_or(&[], |open| &open.seats)
    }

    /// Replaces any other offer of this kind by `seat`, and returns whether all of `people` now agree.
    pub fn send(
        &mut self,
        seat: Seat,
        offer: Offer,
        people: &[Seat],
    ) -> Result<bool, OfferRefusal> {
        let senders = self.senders_of(offer);
        if people.iter().all(|person| *person == seat || senders.contains(person)) {
            self.is_draw_agreed = offer == Offer::Draw;
            self.open.retain(|open| offer != Offer::Draw && open.offer == Offer::Draw);
            return Ok(true);
        } else if senders.is_empty() && self.declined_this_turn.contains(&(seat, offer)) {
            return Err(OfferRefusal::Declined);
        } else if self.sent_this_turn.iter().filter(|&&sender| sender == seat).count()
            >= MOST_OFFERS_A_TURN
        {
            return Err(OfferRefusal::TooMany);
        }
        self.sent_this_turn.push(seat);
        for open in self.open.iter_mut().filter(|open| open.is_of(Some(offer.kind()))) {
            open.seats.retain(|&sender| sender != seat);
        }
        match self.open.iter_mut().find(|open| open.offer == offer) {
            Some(open) => open.seats.push(seat),
            None => self.open.push(OpenOffer { offer, seats: vec![seat] }),
        }
        self.open.retain(|open| !open.seats.is_empty());
        Ok(false)
    }

    /// Ends the open offers of a kind. Of their senders, only `seat` may repeat them in this turn.
    pub fn decline(&mut self, seat: Seat, kind: Option<OfferKind>) {
        for OpenOffer { offer, seats } in self.open.extract_if(.., |open| open.is_of(kind)) {
            let others = seats.into_iter().filter(|&sender| sender != seat);
            self.declined_this_turn.extend(others.map(|sender| (sender, offer)));
        }
    }

    /// Playing a turn out turns the others' offers down, or an old one could be taken up once the game was lost.
    pub(super) fn end_turn_of(&mut self, seat: Seat) {
        self.open.retain(|open| open.seats.contains(&seat));
        self.sent_this_turn.clear();
        self.declined_this_turn.clear();
    }

    pub fn close_all(&mut self) {
        self.open.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PEOPLE: &[Seat] = &[Seat(0), Seat(1), Seat(2)];

    fn pause(seconds: u32) -> Offer {
        Offer::Pause { seconds }
    }

    #[test]
    fn a_pause_is_agreed_only_when_all_have_sent_the_same_length() {
        let mut offers = Offers::default();
        for (seat, offer) in
            [(0, Offer::Draw), (0, pause(60)), (1, pause(60)), (2, pause(90)), (0, pause(90))]
        {
            assert_eq!(offers.send(Seat(seat), offer, PEOPLE), Ok(false));
        }
        assert_eq!(offers.senders_of(pause(60)), [Seat(1)]);
        assert_eq!(offers.send(Seat(1), pause(90), PEOPLE), Ok(true));
        assert_eq!(offers.open(), [OpenOffer { offer: Offer::Draw, seats: vec![Seat(0)] }]);
        assert!(!offers.is_draw_agreed());
    }

    #[test]
    fn whoever_was_declined_may_still_agree_to_the_same_from_another() {
        let mut offers = Offers::default();
        offers.send(Seat(0), Offer::Draw, PEOPLE).unwrap();
        offers.decline(Seat(1), None);
        assert_eq!(offers.send(Seat(0), Offer::Draw, PEOPLE), Err(OfferRefusal::Declined));
        let agreed = [1, 0, 2].map(|seat| offers.send(Seat(seat), Offer::Draw, PEOPLE));
        assert_eq!(agreed, [Ok(false), Ok(false), Ok(true)]);
        assert!(offers.is_draw_agreed());
    }
}
