//! Ids in paths. What is no UUID becomes the nil one, which names nothing.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::http::api::Parameter;
use crate::http::problem::Code;

macro_rules! ids {
    ($($name:ident, $parameter:literal, $description:literal, $errors:expr;)+) => {$(
        pub(super) struct $name(pub Uuid);

        impl Parameter for $name {
            const NAME: &'static str = $parameter;
            const DESCRIPTION: &'static str = $description;
            const ERRORS: &'static [Code] = $errors;

            fn schema() -> Value {
                json!({"type": "string", "format": "uuid"})
            }

            fn parse(text: &str) -> Self {
                Self(text.trim().parse().unwrap_or_default())
            }
        }
    )+};
}

ids! {
    GameId, "id", "The game's `id`", &[Code::CORRUPT_SAVE];
    PlayerId, "id", "The player's `id`", &[];
    ChallengeId, "id", "The challenge's `id`", &[];
    TournamentId, "id", "The tournament's `id`", &[];
    PairedGameId, "game", "A `game` from the tournament's list", &[Code::CORRUPT_SAVE];
    TokenId, "id", "The token's `id`", &[];
    InviteId, "id", "The invitation's `id`", &[];
}

/// `None` if it is no whole number.
pub(super) struct Version(pub Option<i64>);

impl Parameter for Version {
    const NAME: &'static str = "n";
    const DESCRIPTION: &'static str = "From 0 to the game's `version`";

    fn schema() -> Value {
        json!({"type": "integer", "minimum": 0, "example": 0})
    }

    fn parse(text: &str) -> Self {
        Self(text.trim().parse().ok())
    }
}
