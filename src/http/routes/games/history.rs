//! A game's past, as clients see it.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::engine::{LoggedAction, Rules, Seat};
use crate::http::openapi::placeholders::{ModeAction, ModeEvent};
use crate::http::openapi::{Schemas, Scope};
use crate::http::routes::paging::PageItem;
use crate::service::games;
use crate::time::Time;

/// One version of a game.
#[derive(Debug, Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub(super) struct HistoryItem<R: Rules> {
    pub version: i64,
    /// Who acted.
    pub seat: Seat,
    /// Null if it was someone else's.
    #[schema(value_type = Option<AnyShownAction>, required)]
    pub action: Option<ShownAction<R>>,
    /// Whether the server played it, because the seat's time ran out.
    pub timed_out: bool,
    #[schema(value_type = Vec<ModeEvent>)]
    pub events: Vec<R::Event>,
    pub at: Time,
}

#[derive(Debug, Serialize)]
#[serde(untagged, bound = "")]
pub(super) enum ShownAction<R: Rules> {
    Action(R::Action),
    Seating(Seating),
}

// Generated clients know this schema by its name.
/// One of the mode's actions, or the taking of a seat.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Deed)]
#[expect(dead_code, reason = "only its schema is used")]
enum AnyShownAction {
    Action(ModeAction),
    Seating(Seating),
}

/// Taking a seat, which is no action of the rules.
#[derive(Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Seating {
    Join,
}

impl<R: Rules> From<games::HistoryItem<R>> for HistoryItem<R> {
    fn from(item: games::HistoryItem<R>) -> Self {
        let games::HistoryItem { version, seat, action, timed_out, events, at } = item;
        let action = action.map(|action| match action {
            LoggedAction::Acted(action) | LoggedAction::TimedOut(action) => {
                ShownAction::Action(action)
            }
            LoggedAction::Left => ShownAction::Action(R::QUIT),
            LoggedAction::Joined => ShownAction::Seating(Seating::Join),
        });
        Self { version, seat, action, timed_out, events, at }
    }
}

impl<R: Rules> PageItem for HistoryItem<R> {
    const PAGE: &'static str = "History";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}
