//! New ids and secrets.

use sha2::{Digest, Sha256};
use uuid::{NoContext, Uuid};

/// An id that sorts by time, yet has 74 random bits: a game's id is also its invitation.
pub(super) fn new_id() -> Uuid {
    Uuid::new_v7(uuid::Timestamp::now(NoContext))
}

/// 256 bits from the system's generator, in hexadecimal.
pub(super) fn new_secret() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}

/// What is shown of a secret seed, so that it can be checked later.
pub(crate) fn sha256_of(seed: &str) -> String {
    hex::encode(Sha256::digest(seed))
}
