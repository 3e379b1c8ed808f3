//! What all the requests share.

use std::sync::Arc;

use super::limits::Limits;
use super::metrics::Metrics;
use crate::service::Service;

pub(crate) struct Context {
    pub(super) service: Service,
    pub(super) limits: Limits,
    pub(super) metrics: Metrics,
    /// Where a proxy serves the API, such as `/games`. Empty at the root.
    pub(super) base_path: Arc<str>,
}
