//! All that the server needs of a game.

use super::{Bots, Drawing, Guide, Rules};

/// Rules that are ready to be hosted: explained, drawn, and paired with their computer players.
pub(crate) trait Mode: Rules + Guide + Drawing {
    type Bots: Bots<Self>;
}
