//! The database that a command works on.

use std::io::{self, Write};

use super::failure::Failure;
use crate::registry::Registry;
use crate::service::administration::Administration;
use crate::service::{Budget, Service};
use crate::store::{Location, Opening, Store, administration};

/// Where the database is, and the modes whose games it holds.
#[derive(Clone, Copy)]
pub(super) struct TargetDatabase<'a> {
    pub location: &'a Location,
    pub registry: &'a Registry,
    pub backs_up_to_migrate: bool,
}

impl TargetDatabase<'_> {
    pub async fn open(self, opening: Opening, budget: Budget) -> Result<Service, Failure> {
        if opening.may_migrate {
            self.back_up_before_migrating().await?;
        }
        let store = Store::open(self.location, opening).await;
        let store =
            store.map_err(|cause| Failure::Open { location: self.location.to_string(), cause })?;
        Ok(Service::new(&store, budget, self.registry.modes()))
    }

    /// An older version cannot open a migrated database, so the backup is the only way back.
    pub async fn back_up_before_migrating(self) -> Result<(), Failure> {
        let location = self.location.to_string();
        let target = administration::backup_needed_to_migrate(self.location).await;
        let target = target.map_err(|cause| Failure::Open { location: location.clone(), cause })?;
        if let Some(file) = target.filter(|_| self.backs_up_to_migrate) {
            let written = administration::back_up(self.location, &file).await;
            written.map_err(|cause| Failure::MigrationBackup { location, cause })?;
            let _ = writeln!(
                io::stderr(),
                "Before migrating the database, wrote a backup of it to {}.",
                file.display()
            );
        }
        Ok(())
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
