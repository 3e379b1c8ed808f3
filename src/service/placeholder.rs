//! Stand-ins for a mode's own types in the schemas of responses that all modes share.
//! The OpenAPI document puts each mode's types in their place.

use utoipa::ToSchema;

macro_rules! placeholders {
    ($($name:ident),+) => {
        $(
            #[derive(serde::Serialize, ToSchema)]
            pub(crate) struct $name;
        )+
    };
}

placeholders!(ModeName, ModeMetric, ModeSetup, ModeAction, ModeView, ModeEvent, ModeStats);
placeholders!(AnyModeName);

/// One of the mode's actions, or the taking of a seat.
#[derive(serde::Serialize, ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum Deed {
    Action(ModeAction),
    Seating(super::live::Seating),
}
