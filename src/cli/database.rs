//! The database that a command works on.

use super::failure::Failure;
use crate::registry::Registry;
use crate::service::administration::Administration;
use crate::service::{Budget, Service};
use crate::store::{Location, Opening, Store};

/// Where the database is, and the modes whose games it holds.
#[derive(Clone, Copy)]
pub(super) struct TargetDatabase<'a> {
    pub location: &'a Location,
    pub registry: &'a Registry,
}

impl TargetDatabase<'_> {
    pub async fn open(self, opening: Opening, budget: Budget) -> Result<Service, Failure> {
        let store = Store::open(self.location, opening).await;
        let store =
            store.map_err(|cause| Failure::Open { location: self.location.to_string(), cause })?;
        Ok(Service::new(&store, budget, self.registry.modes()))
    }

    /// It never creates a database, so that a mistyped path is not mistaken for an empty one.
    pub async fn administer<T>(
        self,
        work: impl AsyncFnOnce(&Administration) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.administer_with(Opening::default(), work).await
    }

    pub async fn administer_with<T>(
        self,
        opening: Opening,
        work: impl AsyncFnOnce(&Administration) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let service = self.open(Opening { may_create: false, ..opening }, Budget::USUAL).await?;
        let outcome = work(&service.administration).await;
        service.administration.close().await;
        outcome
    }
}
