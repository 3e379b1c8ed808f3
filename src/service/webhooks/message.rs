//! The JSON that a webhook is sent. Discord and Slack each find their own field in it.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;
use uuid::Uuid;

use super::line::{alert_line, test_line};
use crate::engine::{Offer, Outcome};
use crate::service::Player;
use crate::store::records::{Alert, News};
use crate::time::Time;

/// What a webhook is sent.
#[derive(Serialize, ToSchema)]
#[schema(as = WebhookMessage)]
pub(crate) struct Message {
    /// One of the webhook's `events`, or `test`.
    r#type: &'static str,
    /// When it happened.
    timestamp: Time,
    /// Whose webhook this is.
    player: Person,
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
    from: Option<Person>,
    /// For `offered`: what to post to accept it.
    #[schema(value_type = Option<Object>, required)]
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

/// A player.
#[derive(Serialize, ToSchema)]
#[schema(as = WebhookPlayer)]
struct Person {
    id: Uuid,
    name: String,
    program: bool,
}

impl Message {
    pub(super) fn test(to: Player, now: Time) -> Self {
        Self::bare("test", test_line(&to), to, now)
    }

    /// `title` is that of the game's mode.
    pub(super) fn of(alert: Alert, title: &str, to: Player, from: Option<Player>) -> Self {
        let line = alert_line(&alert, title, &to, from.as_ref());
        let message = Self {
            game: Some(alert.game),
            mode: Some(alert.mode),
            version: Some(alert.version),
            deadline: alert.deadline,
            from: from.map(Into::into),
            ..Self::bare(alert.news.event().into(), line, to, alert.at)
        };
        match alert.news {
            News::Offered { offer } => Self { offer: Some(offer), ..message },
            News::GameOver { reason, outcome } => Self { reason: Some(reason), outcome, ..message },
            News::YourTurn | News::DeadlineNear | News::Invited { .. } => message,
        }
    }

    fn bare(event: &'static str, line: String, to: Player, timestamp: Time) -> Self {
        Self {
            r#type: event,
            timestamp,
            player: to.into(),
            game: None,
            mode: None,
            version: None,
            deadline: None,
            from: None,
            offer: None,
            reason: None,
            outcome: None,
            text: line.clone(),
            content: line,
            allowed_mentions: json!({"parse": []}),
        }
    }
}

impl From<Player> for Person {
    fn from(Player { id, name, is_program, .. }: Player) -> Self {
        Self { id, name, program: is_program }
    }
}
