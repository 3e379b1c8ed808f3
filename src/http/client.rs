//! The key that a rate limit is counted by.

use std::net::IpAddr;

use uuid::Uuid;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Client {
    Player(Uuid),
    Address(IpAddr),
}
