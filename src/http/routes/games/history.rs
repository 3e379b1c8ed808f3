//! A game's past, as clients see it.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::offers::Offer;
use super::views::{GameSummary, under_base_path};
use crate::engine::{LoggedAction, Mode, Rules, Seat};
use crate::http::routes::paging::PageItem;
use crate::schema::placeholders::{ModeAction, ModeEvent, ModeView};
use crate::schema::{Schemas, Scope};
use crate::service::saves;
use crate::time::Time;

/// One version of a game.
#[derive(Debug, Serialize, ToSchema)]
#[serde(bound = "")]
#[schema(bound = "")]
pub(super) struct HistoryItem<R: Rules> {
    pub version: i64,
    /// Who acted.
    pub seat: Seat,
    /// Null if it was someone else's, or neither an action nor a join.
    #[schema(value_type = Option<AnyShownAction>, required)]
    pub action: Option<ShownAction<R>>,
    /// The version that an undo returned to. Null for any other version.
    #[schema(required)]
    pub undone_to: Option<i64>,
    /// Whether the server played it, because the seat's time ran out.
    pub timed_out: bool,
    /// Only if the seat sent an offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub offered: Option<Offer>,
    /// Only if the seat declined or withdrew offers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub declined_offers: Option<bool>,
    #[schema(value_type = Vec<ModeEvent>)]
    pub events: Vec<R::Event>,
    pub at: Time,
    /// Only with `views=true`. Null while the game waited for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<ModeView>)]
    #[expect(clippy::option_option, reason = "left out and null differ")]
    pub view: Option<Option<R::View>>,
    /// As in the game. It comes with a `view`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub drawing: Option<Vec<String>>,
    /// A sentence for each of `events`. It comes with `drawing`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub narration: Option<Vec<String>>,
}

#[derive(Debug, Serialize)]
#[serde(untagged, bound = "")]
pub(super) enum ShownAction<R: Rules> {
    Action(R::Action),
    Seating(Seating),
}

/// One of the mode's actions, or the taking of a seat.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = HistoryAction)]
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

impl<R: Mode> HistoryItem<R> {
    pub fn new(
        item: saves::HistoryItem<R>,
        game: &GameSummary,
        with_view: bool,
        base_path: &str,
    ) -> Self {
        let (offered, declined_offers) =
            (item.offered.map(Into::into), item.declined_offers.then_some(true));
        let saves::HistoryItem { version, seat, action, timed_out, events, at, view, .. } = item;
        let undone_to = action.as_ref().and_then(LoggedAction::undo).map(|undo| undo.to);
        let action = action.and_then(|action| match action {
            LoggedAction::Acted(action) | LoggedAction::TimedOut(action) => {
                Some(ShownAction::Action(action))
            }
            LoggedAction::Left => Some(ShownAction::Action(R::QUIT)),
            LoggedAction::Joined => Some(ShownAction::Seating(Seating::Join)),
            _ => None,
        });
        let (drawing, narration) = game.in_words::<R>(view.as_ref(), &events).unzip();
        let view = with_view.then(|| view.map(|view| under_base_path::<R>(view, base_path)));
        Self {
            version,
            seat,
            action,
            undone_to,
            timed_out,
            offered,
            declined_offers,
            events,
            at,
            view,
            drawing,
            narration,
        }
    }
}

impl<R: Rules> PageItem for HistoryItem<R> {
    const PAGE: &'static str = "History";

    fn publish_item(schemas: &mut Schemas, scope: &Scope) -> Value {
        schemas.shared::<Self>(scope)
    }
}
