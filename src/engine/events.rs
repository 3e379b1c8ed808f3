//! What happened, and who may know.

use serde::{Deserialize, Serialize};

use super::Seat;

/// The seats that are told of an event: a bit for each of at most eight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Audience(u8);

impl Audience {
    pub const EVERYONE: Self = Self(u8::MAX);

    pub fn only(seat: Seat) -> Self {
        Self(1_u8.unbounded_shl(seat.0.into()))
    }

    pub fn includes(self, seat: Seat) -> bool {
        self.0 & Self::only(seat).0 != 0
    }
}

impl FromIterator<Seat> for Audience {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | Self::only(seat).0))
    }
}

/// Events in order, each with its audience. The only way out is [`Events::seen_by`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Events<E>(Vec<(Audience, E)>);

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> Events<E> {
    pub fn tell(&mut self, audience: Audience, event: E) {
        self.0.push((audience, event));
    }

    pub fn announce(&mut self, event: E) {
        self.tell(Audience::EVERYONE, event);
    }

    /// Forgets the events that `keep` turns down.
    pub fn retain(&mut self, keep: impl Fn(&E) -> bool) {
        self.0.retain(|(_, event)| keep(event));
    }

    /// Roughly the memory that they hold.
    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<(Audience, E)>()
    }

    pub fn append(&mut self, mut later: Self) {
        self.0.append(&mut later.0);
    }

    pub fn seen_by(&self, seat: Seat) -> Vec<E>
    where
        E: Clone,
    {
        let told = self.0.iter().filter(|(audience, _)| audience.includes(seat));
        told.map(|(_, event)| event.clone()).collect()
    }
}
