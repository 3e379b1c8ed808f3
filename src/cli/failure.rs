//! Why a command failed.

use std::io;
use std::path::PathBuf;

use crate::engine::StuckBots;
use crate::registry::CannotHost;
use crate::service;
use crate::store::OpenError;
use crate::store::administration::CopyError;

/// Why a command failed, in one line.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("cannot listen on {address:?}: {cause}. Choose another address with --listen")]
    Listen { address: String, cause: io::Error },
    #[error("cannot open {location}: {cause}")]
    Open { location: String, cause: OpenError },
    #[error("cannot back up {location}: {cause}")]
    Backup { location: String, cause: OpenError },
    #[error("the account is removed, but the file could not be rewritten to leave no trace: {0}")]
    Vacuum(OpenError),
    #[error("cannot copy: {0}")]
    Copy(#[from] CopyError),
    #[error("{}: {cause}", file.display())]
    Verify { file: PathBuf, cause: String },
    #[error("{0}")]
    Lineup(String),
    #[error("faults found: {0}")]
    Faults(usize),
    #[error("{}", .0.cause().unwrap_or_else(|| .0.to_string()))]
    Service(#[from] service::Error),
    #[error(transparent)]
    Host(#[from] CannotHost),
    #[error(transparent)]
    Bots(#[from] StuckBots),
    #[error(transparent)]
    Io(#[from] io::Error),
}
