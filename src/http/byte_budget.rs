//! A bound on the memory that clients can make the server hold, for each of them and for all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::client::Client;

/// Up to this much is part of any connection's own buffers, and is not counted.
pub(super) const UNCOUNTED_BYTES: usize = 32 << 10;

/// The second half of a budget is kept for clients who hold no more than this.
const LITTLE: usize = 512 << 10;

#[derive(Clone)]
pub(super) struct ByteBudget {
    /// One reservation may be larger, if it is the client's only one.
    most_a_client: usize,
    most_in_all: usize,
    reserved: Arc<Mutex<Reserved>>,
}

#[derive(Default)]
struct Reserved {
    in_all: usize,
    by_client: HashMap<Client, usize>,
}

/// A part of a budget, until it is dropped.
pub(super) struct Reservation {
    budget: ByteBudget,
    client: Client,
    bytes: usize,
}

impl ByteBudget {
    pub fn new(most_a_client: usize, most_in_all: usize) -> Self {
        Self { most_a_client, most_in_all, reserved: Arc::default() }
    }

    /// An empty reservation.
    pub fn reservation(&self, client: Client) -> Reservation {
        Reservation { budget: self.clone(), client, bytes: 0 }
    }

    fn lock(&self) -> MutexGuard<'_, Reserved> {
        self.reserved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reservation {
    /// Grows to `bytes`, unless it is that large already. Returns false if there is no room.
    #[must_use]
    pub fn cover(&mut self, bytes: usize) -> bool {
        if bytes <= self.bytes.max(UNCOUNTED_BYTES) {
            return true;
        }
        let (more, mut reserved) = (bytes - self.bytes, self.budget.lock());
        let own = reserved.by_client.get(&self.client).copied().unwrap_or(0);
        let is_within_own = own == self.bytes || own + more <= self.budget.most_a_client;
        let room = self.budget.most_in_all / if own + more > LITTLE { 2 } else { 1 };
        if !is_within_own || reserved.in_all + more > room {
            return false;
        }
        reserved.by_client.insert(self.client.clone(), own + more);
        reserved.in_all += more;
        self.bytes = bytes;
        true
    }

    /// Shrinks to nothing.
    pub fn release(&mut self) {
        if self.bytes == 0 {
            return;
        }
        let mut reserved = self.budget.lock();
        reserved.in_all -= self.bytes;
        let left = reserved.by_client.remove(&self.client).unwrap_or(self.bytes) - self.bytes;
        if left > 0 {
            reserved.by_client.insert(self.client.clone(), left);
        }
        self.bytes = 0;
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.release();
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;

    #[test]
    fn a_client_is_held_to_their_own_bound_and_all_to_the_whole_and_what_is_small_always_fits() {
        const MIB: usize = 1 << 20;
        let budget = ByteBudget::new(2 * MIB, 12 * MIB);
        let reserve = |client, bytes| {
            let mut reservation = budget.reservation(Client::Player(Uuid::from_u128(client)));
            reservation.cover(bytes).then_some(reservation)
        };
        let mut held = vec![reserve(1, MIB), reserve(1, MIB), reserve(2, 3 * MIB)];
        assert!(reserve(1, MIB).is_none() && reserve(3, MIB + 1).is_none());
        held.extend([reserve(3, MIB), reserve(1, UNCOUNTED_BYTES)]);
        assert!(reserve(4, LITTLE + 1).is_none());
        held.extend((4..16).map(|client| reserve(client, LITTLE)));
        assert!(held.iter().all(Option::is_some) && reserve(16, LITTLE).is_none());
        drop(held);
        let reserved = budget.lock();
        assert_eq!((reserved.in_all, reserved.by_client.len()), (0, 0));
    }
}
