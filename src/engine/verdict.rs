//! How a game turned out for one seat.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Thousandths;

/// How a game ended for a seat.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Outcome {
    Win,
    Loss,
    Draw,
}

/// A seat's final result. Once the rules give one, it never changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict<Stats> {
    pub outcome: Outcome,
    pub score: Thousandths,
    pub stats: Stats,
}
