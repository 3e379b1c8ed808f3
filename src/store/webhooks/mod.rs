//! Players' webhooks, and the deliveries that wait for them.

mod deliveries;
mod record;
mod settings;
mod warnings;

use std::sync::Arc;

pub(super) use self::deliveries::enqueue;
pub(crate) use self::deliveries::{Delivery, FailedTry, Finished, Lease};
pub(crate) use self::record::Webhook;
pub(crate) use self::settings::NewWebhook;
pub(super) use self::settings::switch_off_for_new_password;
use super::database::Database;

#[derive(Clone)]
pub(crate) struct WebhookStore(pub(super) Arc<Database>);
