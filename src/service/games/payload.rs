//! The JSON in which states and log entries are stored.

use uuid::Uuid;

use crate::service::{Error, Result};
use crate::store::records::Payload;

/// The storage format that this version writes.
const FORMAT: i64 = 3;

pub(super) fn payload(json: serde_json::Result<String>) -> Result<Payload> {
    Ok(Payload { format: FORMAT, json: json.map_err(Error::internal)? })
}

/// A payload's JSON, unless a newer version wrote it. Today's types read every older format.
pub(super) fn json_of(game: Uuid, payload: &Payload) -> Result<&str> {
    match payload.format {
        1..=FORMAT => Ok(&payload.json),
        unknown => {
            Err(Error::corrupt(game, format!("it is stored in the unknown format {unknown}")))
        }
    }
}
