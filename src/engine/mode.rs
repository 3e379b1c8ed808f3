//! All that the server needs of a game.

use super::{Bots, Presentation};

/// Rules that are ready to be hosted: presented, and paired with their computer players.
pub trait Mode: Presentation {
    /// Plays the seats that the setup gives to a [`Controller::Bot`](super::Controller::Bot).
    /// It can be [`NoBots`](super::NoBots) or [`RandomBot`](super::RandomBot).
    type Bots: Bots<Self>;
}
