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

placeholders!(ModeName, ModeMetric, ModeRulesVersion);
placeholders!(ModeSetup, ModeAction, ModeView, ModeEvent, ModeStats);
placeholders!(AnyModeName);
