//! The database that a command works on.

use std::io::{self, Write};

use super::failure::Failure;
use crate::registry::Registry;
use crate::service::administration::Administration;
use crate::service::{Budget, Service};
use crate::store::administration::{self, MigrationBackup};
use crate::store::{Location, Opening, Store};

/// Where the database is, and the modes whose games it holds.
#[derive(Clone, Copy)]
pub(super) struct TargetDatabase<'a> {
    pub location: &'a Location,
    pub registry: &'a Registry,
    pub backs_up_to_migrate: bool,
}

impl TargetDatabase<'_> {
    pub async fn open(self, opening: Opening, budget: Budget) -> Result<Service, Failure> {
        let backup =
            if opening.may_migrate { self.back_up_before_migrating().await? } else { None };
        let store = Store::open(self.location, opening).await;
        if let (Err(_), Some(backup)) = (&store, backup) {
            self.remove_if_not_migrated(&backup).await;
        }
        let store =
            store.map_err(|cause| Failure::Open { location: self.location.to_string(), cause })?;
        let service = Service::new(&store, budget, self.registry.modes());
        if opening.may_migrate {
            service.administration.finish_migration().await?;
        }
        Ok(service)
    }

    /// An older version cannot open a migrated database, so the backup is the only way back.
    pub async fn back_up_before_migrating(self) -> Result<Option<MigrationBackup>, Failure> {
        let location = self.location.to_string();
        let needed = administration::backup_needed_to_migrate(self.location).await;
        let needed = needed.map_err(|cause| Failure::Open { location: location.clone(), cause })?;
        let Some(backup) = needed.filter(|_| self.backs_up_to_migrate) else {
            return Ok(None);
        };
        let written = administration::back_up(self.location, &backup.file).await;
        written.map_err(|cause| Failure::MigrationBackup { location, cause })?;
        let file = backup.file.display();
        let _ = writeln!(
            io::stderr(),
            "Before migrating the database, wrote a backup of it to {file}."
        );
        Ok(Some(backup))
    }

    /// A service that restarts after each failure would otherwise fill the disk with backups.
    async fn remove_if_not_migrated(self, backup: &MigrationBackup) {
        let needed = administration::backup_needed_to_migrate(self.location).await;
        if matches!(needed, Ok(Some(again)) if again.format == backup.format)
            && std::fs::remove_file(&backup.file).is_ok()
        {
            let _ = writeln!(io::stderr(), "The database is unchanged, so that backup is removed.");
        }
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
