//! The schema of what the service sends to a webhook.

use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::engine::Outcome;
use crate::http::routes::accounts::Player;
use crate::http::routes::games::Offer;
use crate::time::Time;

/// What a webhook is sent.
#[derive(ToSchema)]
#[expect(dead_code, reason = "only its schema is used")]
pub(super) struct WebhookMessage {
    /// One of the webhook's `events`, or `test`.
    r#type: &'static str,
    /// When it happened.
    timestamp: Time,
    /// Whose webhook this is.
    player: Player,
    /// The game's id. Null in a test, as are `mode` and `version`.
    #[schema(required)]
    game: Option<Uuid>,
    #[schema(required)]
    mode: Option<String>,
    #[schema(required)]
    version: Option<i64>,
    /// Of the turn that was running then.
    #[schema(required)]
    deadline: Option<Time>,
    /// Who invited, offered, or cancelled the game.
    #[schema(required)]
    from: Option<Player>,
    /// For `offered`: what to post to accept it.
    #[schema(required)]
    offer: Option<Offer>,
    /// For `game_over`.
    #[schema(required)]
    reason: Option<String>,
    /// For `game_over`, unless it was cancelled: the player's own.
    #[schema(required)]
    outcome: Option<Outcome>,
    /// One readable line, which Slack shows.
    text: String,
    /// The same, for Discord.
    content: String,
    /// Tells Discord to mention no one.
    #[schema(value_type = Object)]
    allowed_mentions: Value,
}
