//! What all the requests share.

use std::sync::Arc;

use super::limits::Limits;
use super::metrics::Metrics;
use crate::service::Service;
use crate::service::accounts::SignUps;
use crate::service::webhooks::Sender;

pub(crate) struct Context {
    pub(super) service: Service,
    pub(super) limits: Limits,
    pub(super) metrics: Metrics,
    pub(super) sign_ups: SignUps,
    pub(super) webhook_sender: Sender,
    /// Where a proxy serves the API, such as `/games`. Empty at the root.
    pub(super) base_path: Arc<str>,
}
