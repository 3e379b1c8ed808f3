//! The mode's files for the browser client.

use crate::engine::BrowserFile;

pub(super) const ALL: &[BrowserFile] = &[];
