//! What all the requests share.

use super::limits::Limits;
use super::metrics::Metrics;
use crate::service::Service;

pub(crate) struct Context {
    pub(super) service: Service,
    pub(super) limits: Limits,
    pub(super) metrics: Metrics,
}
