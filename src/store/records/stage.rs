//! How far a game has got.

use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row as _};

use crate::engine::Seat;
use crate::time::Time;

const CANCELLED: &str = "cancelled";

/// How far a game has got, with what is known only at that stage.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Stage {
    /// For people to join.
    Waiting,
    Active {
        to_act: Seat,
        /// Only in a game with a turn clock.
        deadline: Option<Time>,
    },
    Finished(Ending),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Ending {
    /// The creator left before it started.
    Cancelled,
    /// For one of the mode's reasons.
    ByRules(String),
}

/// A stage by name alone.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, strum::EnumString, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Status {
    Waiting,
    Active,
    Finished,
}

impl Stage {
    pub fn status(&self) -> Status {
        match self {
            Self::Waiting => Status::Waiting,
            Self::Active { .. } => Status::Active,
            Self::Finished(_) => Status::Finished,
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self, Self::Finished(_))
    }

    pub fn to_act(&self) -> Option<Seat> {
        match *self {
            Self::Active { to_act, .. } => Some(to_act),
            Self::Waiting | Self::Finished(_) => None,
        }
    }

    pub fn deadline(&self) -> Option<Time> {
        match *self {
            Self::Active { deadline, .. } => deadline,
            Self::Waiting | Self::Finished(_) => None,
        }
    }

    pub fn end_reason(&self) -> Option<&str> {
        match self {
            Self::Finished(Ending::Cancelled) => Some(CANCELLED),
            Self::Finished(Ending::ByRules(reason)) => Some(reason),
            Self::Waiting | Self::Active { .. } => None,
        }
    }
}

impl FromRow<'_, AnyRow> for Stage {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let status = row.try_get::<String, _>("status")?.parse().map_err(sqlx::Error::decode)?;
        let to_act = row.try_get::<Option<i64>, _>("to_act")?.map(u8::try_from).transpose();
        let deadline = row.try_get::<Option<i64>, _>("deadline")?.map(Time::from);
        let end_reason: Option<String> = row.try_get("end_reason")?;
        Ok(match (status, to_act.map_err(sqlx::Error::decode)?, end_reason) {
            (Status::Waiting, None, None) => Self::Waiting,
            (Status::Active, Some(seat), None) => Self::Active { to_act: Seat(seat), deadline },
            (Status::Finished, None, Some(reason)) if reason == CANCELLED => {
                Self::Finished(Ending::Cancelled)
            }
            (Status::Finished, None, Some(reason)) => Self::Finished(Ending::ByRules(reason)),
            _ => return Err(sqlx::Error::Decode("its status does not fit its turn or end".into())),
        })
    }
}
