//! What happened, and who may know.

use serde::{Deserialize, Serialize};

use super::Seat;

/// The seats that are told of an event. An iterator of seats can be collected into one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Audience(u8);

impl Audience {
    /// Every seat.
    pub const EVERYONE: Self = Self(u8::MAX);

    /// One seat.
    #[must_use]
    pub fn only(seat: Seat) -> Self {
        Self(1_u8.unbounded_shl(seat.0.into()))
    }

    /// Every seat but one.
    #[must_use]
    pub fn all_but(seat: Seat) -> Self {
        Self(!Self::only(seat).0)
    }

    pub(crate) fn includes(self, seat: Seat) -> bool {
        self.0 & Self::only(seat).0 != 0
    }
}

impl FromIterator<Seat> for Audience {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | Self::only(seat).0))
    }
}

/// What an action caused, in order. Each event reaches only the seats in its audience.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Events<E>(Vec<(Audience, E)>);

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> Events<E> {
    /// Tells some seats of an event.
    pub fn tell(&mut self, audience: Audience, event: E) {
        self.0.push((audience, event));
    }

    /// Tells every seat of an event.
    pub fn announce(&mut self, event: E) {
        self.tell(Audience::EVERYONE, event);
    }

    /// Forgets the events that `keep` turns down.
    pub(crate) fn retain(&mut self, keep: impl Fn(&E) -> bool) {
        self.0.retain(|(_, event)| keep(event));
    }

    /// Roughly the memory that they hold.
    pub(crate) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<(Audience, E)>()
    }

    pub(crate) fn append(&mut self, mut later: Self) {
        self.0.append(&mut later.0);
    }

    /// The events that a seat was told of.
    #[must_use]
    pub fn seen_by(&self, seat: Seat) -> Vec<E>
    where
        E: Clone,
    {
        let told = self.0.iter().filter(|(audience, _)| audience.includes(seat));
        told.map(|(_, event)| event.clone()).collect()
    }
}
