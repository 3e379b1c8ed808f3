//! What whoever runs the server can do, with no token.

use uuid::Uuid;

use super::live::LogEntry;
use super::name::Name;
use super::{Error, GameSummary, Result, Service, Session, chores};
use crate::engine::Mode;
use crate::store::{Account, GameKey, Order, WriteCounts};

const PAGE: u32 = 500;

pub(crate) struct Activity {
    pub writes: WriteCounts,
    pub streams: usize,
}

/// What a check of the whole database found.
pub(crate) struct Findings {
    pub games: u64,
    pub faults: Vec<String>,
}

impl Service {
    pub fn activity(&self) -> Activity {
        Activity { writes: self.store.write_counts(), streams: self.streams.total() }
    }

    /// A new token for someone who is locked out.
    pub async fn issue_token(&self, name: &str) -> Result<Session> {
        self.start_session(self.account(name).await?).await?.ok_or(Error::NoSuchName)
    }

    pub async fn erase_named(&self, name: &str) -> Result<()> {
        self.erase(&self.account(name).await?.player).await
    }

    /// Reads every game with its log, and recomputes the standings. It is safe beside a live server.
    pub async fn check(&self) -> Result<Findings> {
        let mut findings = Findings { games: 0, faults: self.store.audit().await? };
        let mut after = GameKey::default();
        loop {
            let games = self.store.games_after(after, PAGE).await?;
            let Some(last) = games.last() else { return Ok(findings) };
            after = last.key;
            for game in games {
                findings.games += 1;
                match async { chores::of(&game.mode)?.verify(self, game.id).await }.await {
                    Ok(()) | Err(Error::NoSuchGame(_)) => {}
                    Err(fault @ Error::CorruptSave { .. }) => findings.faults.extend(fault.cause()),
                    Err(Error::Internal(cause)) => {
                        findings.faults.push(format!("game {}: {cause}", game.id));
                    }
                    Err(error) => return Err(error),
                }
            }
        }
    }

    pub(super) async fn verify<M: Mode>(&self, id: Uuid) -> Result<()> {
        let record = self.load::<M>(id).await?.record;
        GameSummary::of(&record, None)?;
        let mut logged = 0;
        while logged < record.version {
            let turns = self
                .store
                .turns(record.key, (logged, record.version + 1), Order::Oldest, PAGE)
                .await?;
            let unbroken = turns
                .iter()
                .zip(logged + 1..)
                .take_while(|(turn, version)| turn.version == *version);
            let mut last = None;
            for (turn, version) in unbroken {
                LogEntry::<M>::read(id, &turn.entry)?;
                last = Some(version);
            }
            logged = last.ok_or_else(|| {
                Error::corrupt(id, format!("version {} is missing from its log", logged + 1))
            })?;
        }
        Ok(())
    }

    async fn account(&self, name: &str) -> Result<Account> {
        self.store.account_named(&Name::parse(name)?.folded()).await?.ok_or(Error::NoSuchName)
    }
}
