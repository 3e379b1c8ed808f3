//! The task that commits. Whatever queues up during one commit shares the next.

use std::sync::Arc;
use std::time::Instant;

use sqlx::Executor;
use sqlx::pool::PoolConnection;
use tokio::sync::{Notify, mpsc, watch};

use super::Report;
use super::job::Job;
use crate::store::changes::Changes;
use crate::store::{Advance, Connection, Db, Error, Pool, Result, sqlite, turns};

const COMMITS_BETWEEN_UPKEEP: u64 = 1000;

pub(super) struct Committer {
    pub pool: Pool,
    pub connection: Option<PoolConnection<Db>>,
    pub report: watch::Sender<Report>,
    pub largest_batch: usize,
    pub changes: Changes,
}

impl Committer {
    pub async fn run(mut self, mut jobs: mpsc::Receiver<Job>, stop: Arc<Notify>) {
        loop {
            let mut batch = Vec::new();
            tokio::select! {
                // Takes what is waiting and never waits for more, so a lone write goes at once.
                taken = jobs.recv_many(&mut batch, self.largest_batch) => match taken {
                    0 => break,
                    _ => self.settle(batch).await,
                },
                () = stop.notified() => jobs.close(),
            }
            let is_due = self.report.borrow().counts.commits.is_multiple_of(COMMITS_BETWEEN_UPKEEP);
            if let Some(db) = self.connection.as_mut().filter(|_| is_due)
                && let Err(error) = sqlite::keep_log_short(db).await
            {
                tracing::warn!(%error, "the database's log could not be shortened");
            }
        }
        self.disconnect().await;
        self.pool.close().await;
    }

    async fn settle(&mut self, mut batch: Vec<Job>) {
        match self.commit(&mut batch).await {
            // A statement failed and all was rolled back: give each write a chance of its own.
            Err(Error::Query(_) | Error::Damaged(_)) if batch.len() > 1 => {
                for mut job in batch {
                    let fate = self.commit(std::slice::from_mut(&mut job)).await;
                    job.answer(fate);
                }
            }
            fate => batch.into_iter().for_each(|job| job.answer(fate.clone())),
        }
    }

    async fn commit(&mut self, batch: &mut [Job]) -> Result<()> {
        let fate = self.transact(batch).await;
        // Told from here, since the client that made a change may have hung up by now.
        for job in &*batch {
            if let Job::Turn(turn) = job
                && turn.output == Some(true)
            {
                self.changes.announce(turn.input.game.id);
            }
        }
        if fate.is_err() {
            // Closing rolls back, whatever state the failure left the transaction in.
            self.disconnect().await;
        }
        self.report.send_modify(|Report { last, counts }| {
            if fate.is_ok() {
                counts.commits += 1;
                counts.committed += batch.len() as u64;
            } else {
                counts.failures += 1;
            }
            if matches!(fate, Ok(()) | Err(Error::Unavailable(_))) {
                *last = Some((Instant::now(), fate.clone()));
            }
        });
        fate
    }

    async fn transact(&mut self, batch: &mut [Job]) -> Result<()> {
        let db: &mut Connection = match &mut self.connection {
            Some(connection) => connection,
            none => none.insert(self.pool.acquire().await?),
        };
        db.execute(sqlite::BEGIN_WRITE).await?;
        let mut pending_turns = Vec::with_capacity(batch.len());
        for job in batch {
            match job {
                Job::Turn(turn) => pending_turns.push(turn),
                Job::Other(write) => write.run(db).await?,
            }
        }
        let advances: Vec<&Advance> = pending_turns.iter().map(|turn| &turn.input).collect();
        let accepted = turns::write_all(db, &advances).await?;
        for (turn, accepted) in pending_turns.into_iter().zip(accepted) {
            turn.output = Some(accepted);
        }
        // A failed commit may yet have reached the disk, so its writes are never run again.
        db.execute("COMMIT").await.map(drop).map_err(|error| Error::Unavailable(error.into()))
    }

    async fn disconnect(&mut self) {
        if let Some(connection) = self.connection.take()
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "the writing connection did not close cleanly");
        }
    }
}
