//! The operator's commands, which need no token.

mod backup_folder;
mod backups;
mod census;

use std::sync::Arc;

pub(super) use self::backups::Backups;
pub(crate) use self::backups::{BackupHealth, BackupSchedule};
pub(super) use self::census::CensusCache;
use super::games::{Games, Modes};
use super::moderation::Moderation;
use super::saves::{Cleaner, PruneRequest, Pruned};
use super::streams::Streams;
use super::{Result, legacy};
use crate::store::WriteCounts;
use crate::store::administration::AdministrationStore;
pub(crate) use crate::store::administration::Census;
use crate::store::legacy::LegacyStore;
use crate::store::records::GameKey;

const PAGE: u32 = 500;

pub(crate) struct Administration {
    pub(super) store: AdministrationStore,
    pub(super) legacy: LegacyStore,
    pub moderation: Arc<Moderation>,
    pub(super) games: Arc<Games>,
    pub(super) modes: Modes,
    pub(super) cleaner: Arc<Cleaner>,
    pub(super) streams: Arc<Streams>,
    pub(super) backups: Backups,
    pub(super) census: CensusCache,
}

pub(crate) struct Activity {
    pub writes: WriteCounts,
    pub streams: usize,
    pub census: Option<Census>,
    pub backups: Option<BackupHealth>,
}

/// What a check of the whole database found.
pub(crate) struct Findings {
    pub games: u64,
    pub faults: Vec<String>,
}

impl Administration {
    /// Does the part of a migration that SQL cannot. It must finish before anyone signs up.
    pub async fn finish_migration(&self) -> Result<()> {
        legacy::fill_in_name_skeletons(&self.legacy).await?;
        legacy::fill_in_search_labels(&self.legacy).await
    }

    /// Succeeds while the server can take actions.
    pub async fn check_health(&self) -> Result<()> {
        Ok(self.store.check_health().await?)
    }

    /// Commits what is queued, and closes the database.
    pub async fn close(&self) {
        self.store.close().await;
    }

    pub async fn activity(&self) -> Activity {
        Activity {
            writes: self.store.write_counts(),
            streams: self.streams.count(),
            backups: self.backups.health(),
            census: self.census.get().await,
        }
    }

    /// Drops the games that finished long ago, and keeps their results.
    pub async fn prune(&self, request: PruneRequest) -> Result<Pruned> {
        self.cleaner.prune(request).await
    }

    /// Replays every game from its log, and recomputes the standings. It is safe beside a live server.
    pub async fn check(&self) -> Result<Findings> {
        let mut findings = Findings { games: 0, faults: self.store.find_faults().await? };
        let mut after = GameKey::default();
        loop {
            let games = self.store.games_after(after, PAGE).await?;
            let Some(&last) = games.last() else { return Ok(findings) };
            after = last;
            for game in games {
                findings.games += 1;
                findings.faults.extend(self.modes.check(&self.games, game).await?);
            }
        }
    }
}
