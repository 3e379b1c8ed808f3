//! What all the requests share.

use std::sync::Arc;

use super::limits::Limits;
use super::metrics::Metrics;
use crate::service::Service;
use crate::service::accounts::SignUps;

pub(crate) struct Context {
    pub(super) service: Service,
    pub(super) limits: Limits,
    pub(super) metrics: Metrics,
    pub(super) sign_ups: SignUps,
    /// Where a proxy serves the API, such as `/games`. Empty at the root.
    pub(super) base_path: Arc<str>,
}
