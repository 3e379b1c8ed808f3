//! The file that a game is exported to: its format, reading it, and verifying it with no server.

mod format;
mod reader;
mod result;
mod verify;

pub(crate) use self::format::GameFile;
pub(crate) use self::reader::GameFileReader;
pub(crate) use self::result::{GameResult, SeatResult, UnratedReason};
pub(crate) use self::verify::{Verifier, verify};
