//! The JSON that a webhook is sent. Discord and Slack each find their own field in it.

use serde::Serialize;
use serde_json::{Value, json};
use uuid::Uuid;

use super::line::{alert_line, test_line};
use crate::engine::{Offer, Outcome};
use crate::service::Player;
use crate::store::records::{Alert, News};
use crate::time::Time;

/// The OpenAPI document describes it as `WebhookMessage`.
#[derive(Serialize)]
pub(crate) struct Message {
    r#type: &'static str,
    timestamp: Time,
    player: Person,
    game: Option<Uuid>,
    mode: Option<String>,
    version: Option<i64>,
    deadline: Option<Time>,
    from: Option<Person>,
    offer: Option<Offer>,
    reason: Option<String>,
    outcome: Option<Outcome>,
    text: String,
    content: String,
    allowed_mentions: Value,
}

#[derive(Serialize)]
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
