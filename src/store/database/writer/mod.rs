//! The queue of writes.
//!
//! A separate task commits them, so a client that disconnects cannot interrupt a transaction.

mod committer;
mod health;
mod job;
mod report;

use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::{Notify, mpsc, oneshot, watch};

use self::committer::Committer;
use self::health::HealthCheck;
pub(in crate::store) use self::job::WriteScope;
pub(super) use self::job::WriteTurns;
use self::job::{Job, Pending, Statements};
use self::report::Report;
pub(crate) use self::report::WriteCounts;
use super::changes::Changes;
use super::dialect::LockLevel;
use super::pools::Pools;
use super::{Error, Result};
use crate::store::records::{Accepted, TurnCommit};

const QUEUE_LENGTH: usize = 4096;

pub(in crate::store) struct Writer {
    queue: mpsc::Sender<Job>,
    report: watch::Receiver<Report>,
    health: HealthCheck,
    stop: Arc<Notify>,
}

impl Writer {
    pub(super) fn spawn(
        pools: watch::Receiver<Pools>,
        changes: Changes,
        largest_batch: usize,
        write_turns: WriteTurns,
    ) -> Self {
        let (queue, jobs) = mpsc::channel(QUEUE_LENGTH);
        let (reporter, report) = watch::channel(Report::default());
        let stop = Arc::new(Notify::new());
        tokio::spawn(
            Committer { pools, report: reporter, changes, largest_batch, write_turns }
                .run(jobs, Arc::clone(&stop)),
        );
        Self { queue, health: HealthCheck::new(report.clone()), report, stop }
    }

    /// Commits a turn, and says whether it was still valid. Turns in a batch share their statements.
    pub async fn commit_turn(&self, commit: TurnCommit) -> Result<Option<Accepted>> {
        let (reply, answer) = oneshot::channel();
        self.enqueue(Job::Turn(Box::new(Pending::new(commit, reply))), answer).await
    }

    /// Runs `statements` in a transaction, and returns once it is on disk.
    pub async fn write<I: Send + Sync + 'static, O: Send + 'static>(
        &self,
        input: I,
        statements: Statements<I, O>,
    ) -> Result<O> {
        self.write_with(WriteScope::of(LockLevel::ReadsFirst), input, statements).await
    }

    /// As [`Self::write`], for statements that change the rows of games that others may be playing.
    pub async fn write_across_games<I: Send + Sync + 'static, O: Send + 'static>(
        &self,
        input: I,
        statements: Statements<I, O>,
    ) -> Result<O> {
        self.write_with(WriteScope::of(LockLevel::ManyGames), input, statements).await
    }

    /// As [`Self::write`], with any scope.
    pub async fn write_with<I: Send + Sync + 'static, O: Send + 'static>(
        &self,
        scope: WriteScope,
        input: I,
        statements: Statements<I, O>,
    ) -> Result<O> {
        let (reply, answer) = oneshot::channel();
        self.enqueue(Job::Other(Box::new(Pending::new((input, statements), reply)), scope), answer)
            .await
    }

    /// Whether a write would be committed now.
    pub async fn check_health(&self) -> Result<()> {
        let commit = |filling: Vec<u8>| {
            self.write(filling, |db, filling| health::probe(db, filling).boxed())
        };
        self.health.check(commit).await
    }

    pub fn counts(&self) -> WriteCounts {
        WriteCounts { queued: QUEUE_LENGTH - self.queue.capacity(), ..self.report.borrow().counts }
    }

    /// Refuses new writes, and returns when the queued ones are done and the connection is closed.
    pub async fn stop(&self) {
        self.stop.notify_one();
        let mut report = self.report.clone();
        while report.changed().await.is_ok() {}
    }

    async fn enqueue<O>(&self, job: Job, answer: oneshot::Receiver<Result<O>>) -> Result<O> {
        self.queue.try_send(job).map_err(|_| Error::QueueFull)?;
        answer.await.unwrap_or(Err(Error::QueueFull))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use sqlx::Executor;

    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn a_full_queue_turns_writes_away_and_commits_those_that_it_took() {
        let (store, _folder) = Store::scratch().await;
        let store = &store.games.0;
        let beat = || {
            store.writer.write((), |db, ()| db.execute("UPDATE heartbeat SET beats = beats + 1"))
        };
        // On this one thread, all of them are sent before the committer can take any.
        let outcomes =
            tokio::task::unconstrained(join_all((0..QUEUE_LENGTH + 9).map(|_| beat()))).await;
        assert_eq!(
            outcomes.iter().filter(|outcome| matches!(outcome, Err(Error::QueueFull))).count(),
            9
        );

        beat().await.unwrap();
        let beats: i64 = sqlx::query_scalar("SELECT beats FROM heartbeat")
            .fetch_one(&store.reads())
            .await
            .unwrap();
        assert_eq!(usize::try_from(beats), Ok(QUEUE_LENGTH + 1));
    }
}
