//! What can be done with a save beside playing on: going back, carrying it away and throwing it out.

mod clearing;
mod copies;
mod export;
mod label_share_delete;
mod past;
mod transcript;
mod versions;

pub(crate) use self::clearing::{PruneRequest, Pruned};
pub(crate) use self::copies::{ForkRequest, LogSize};
pub(crate) use self::export::Export;
pub(super) use self::past::PastVersion;
pub(crate) use self::transcript::{Move, PlayedOut, Transcript};
