//! From a database's location to a service on it.

use super::failure::Failure;
use crate::registry::{self, Registry};
use crate::service::administration::Administration;
use crate::service::{Budget, Service};
use crate::store::{Location, Opening, Store};

pub(super) async fn open(
    location: &Location,
    (opening, budget): (Opening, Budget),
    registry: &Registry,
) -> Result<Service, Failure> {
    let store = Store::open(location, opening).await;
    let store = store.map_err(|cause| Failure::Open { location: location.to_string(), cause })?;
    Ok(Service::new(store, budget, registry.modes()))
}

/// A mistyped path must not pass for an empty database.
pub(super) async fn with_existing<T>(
    location: &Location,
    work: impl AsyncFnOnce(&Administration) -> Result<T, Failure>,
) -> Result<T, Failure> {
    with_existing_as(location, Opening::default(), work).await
}

pub(super) async fn with_existing_as<T>(
    location: &Location,
    opening: Opening,
    work: impl AsyncFnOnce(&Administration) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let opening = Opening { may_create: false, ..opening };
    let service = open(location, (opening, Budget::USUAL), &registry::every_mode()).await?;
    let administration = service.administration;
    let outcome = work(&administration).await;
    administration.close().await;
    outcome
}
