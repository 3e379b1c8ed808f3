//! Ids in paths. What is no UUID becomes the nil one, which names nothing.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::http::api::Parameter;
use crate::http::problem::Code;

pub(super) struct GameId(pub Uuid);

impl Parameter for GameId {
    const NAME: &'static str = "id";
    const DESCRIPTION: &'static str = "The game's `id`";
    const ERRORS: &'static [Code] = &[Code::CORRUPT_SAVE];

    fn schema() -> Value {
        uuid_schema()
    }

    fn parse(text: &str) -> Self {
        Self(uuid(text))
    }
}

pub(super) struct PlayerId(pub Uuid);

impl Parameter for PlayerId {
    const NAME: &'static str = "id";
    const DESCRIPTION: &'static str = "The player's `id`";

    fn schema() -> Value {
        uuid_schema()
    }

    fn parse(text: &str) -> Self {
        Self(uuid(text))
    }
}

fn uuid_schema() -> Value {
    json!({"type": "string", "format": "uuid"})
}

fn uuid(text: &str) -> Uuid {
    text.trim().parse().unwrap_or_default()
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

pub(super) struct ChallengeId(pub Uuid);

impl Parameter for ChallengeId {
    const NAME: &'static str = "id";
    const DESCRIPTION: &'static str = "The challenge's `id`";

    fn schema() -> Value {
        uuid_schema()
    }

    fn parse(text: &str) -> Self {
        Self(uuid(text))
    }
}
