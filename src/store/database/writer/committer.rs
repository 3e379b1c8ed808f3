//! Group commit: the writes that queue up during one transaction are committed together in the next.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::Executor;
use tokio::sync::{Notify, mpsc, watch};

use super::job::{Job, WriteTurns};
use super::report::Report;
use crate::store::database::changes::{Changes, Topic};
use crate::store::database::dialect::{Dialect, LockLevel, LockTarget};
use crate::store::database::pools::Pools;
use crate::store::database::{Connection, Error, Pool, Result};
use crate::store::records::TurnCommit;

const COMMITS_BETWEEN_MAINTENANCE: u64 = 1000;
/// After this long the database is taken to be down, even if its connection reports no error.
const LONGEST_TRANSACTION: Duration = Duration::from_mins(1);
/// The pools may be replaced just as a precaution, so a commit in progress gets a chance to finish.
const GRACE_AFTER_RENEWAL: Duration = Duration::from_secs(1);

pub(super) struct Committer {
    pub pools: watch::Receiver<Pools>,
    pub report: watch::Sender<Report>,
    pub largest_batch: usize,
    pub changes: Changes,
    pub write_turns: WriteTurns,
}

impl Committer {
    pub async fn run(self, mut jobs: mpsc::Receiver<Job>, stop: Arc<Notify>) {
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
            let is_due = self.report.borrow().counts.commits % COMMITS_BETWEEN_MAINTENANCE
                == COMMITS_BETWEEN_MAINTENANCE - 1;
            if is_due && let Err(error) = self.maintenance().await {
                tracing::warn!(%error, "the database's maintenance failed");
            }
        }
        self.pool().close().await;
    }

    async fn settle(&self, mut batch: Vec<Job>) {
        match self.commit(&mut batch).await {
            Err(error @ (Error::Query(_) | Error::Damaged(_))) => {
                tracing::warn!(%error, writes = batch.len(), "a batch was rolled back, so each write tries alone");
                for mut job in batch {
                    let outcome = self.commit(std::slice::from_mut(&mut job)).await;
                    job.answer(outcome);
                }
            }
            outcome => batch.into_iter().for_each(|job| job.answer(outcome.clone())),
        }
    }

    async fn commit(&self, batch: &mut [Job]) -> Result<()> {
        let outcome = self.attempt(batch).await;
        self.report.send_modify(|Report { last, counts }| {
            if outcome.is_ok() {
                counts.commits += 1;
                counts.committed += batch.len() as u64;
            } else {
                counts.failures += 1;
            }
            if matches!(outcome, Ok(()) | Err(Error::Unavailable(_))) {
                *last = Some((Instant::now(), outcome.clone()));
            }
        });
        outcome
    }

    async fn attempt(&self, batch: &mut [Job]) -> Result<()> {
        let mut pools = self.pools.clone();
        let pool = pools.borrow_and_update().writes.clone();
        let mut db = pool.acquire().await?;
        let unanswered = || Err(sqlx::Error::Io(ErrorKind::TimedOut.into()).into());
        let renewed = async {
            // SQLite's pools are never replaced, so that branch is never taken there.
            pools.changed().await?;
            tokio::time::sleep(GRACE_AFTER_RENEWAL).await;
            Ok::<_, watch::error::RecvError>(())
        };
        let outcome = tokio::select! {
            biased;
            outcome = transact(&mut db, batch, self.write_turns) => outcome,
            Ok(()) = renewed => unanswered(),
            () = tokio::time::sleep(LONGEST_TRANSACTION) => unanswered(),
        };
        match outcome {
            // Notified from here, since the client that made a change may have disconnected by now.
            Ok(changed) => self.changes.wake(changed),
            Err(error) => {
                // Closing rolls back, whatever state the failure left the transaction in.
                db.close_on_drop();
                return Err(error);
            }
        }
        Ok(())
    }

    async fn maintenance(&self) -> sqlx::Result<()> {
        let mut db = self.pool().acquire().await?;
        Dialect::of(&db).maintenance(&mut db).await
    }

    fn pool(&self) -> Pool {
        self.pools.borrow().writes.clone()
    }
}

/// Returns what changed.
async fn transact(
    db: &mut Connection,
    batch: &mut [Job],
    write_turns: WriteTurns,
) -> Result<Vec<Topic>> {
    let dialect = Dialect::of(db);
    let level = batch.iter().map(Job::level).fold(LockLevel::PlainTurns, LockLevel::max);
    let games: Vec<i64> = batch.iter().filter_map(Job::game).map(|game| game.0).collect();
    let targets: Vec<LockTarget> = batch.iter().flat_map(Job::targets).collect();
    db.execute(dialect.begin_write(level, &targets, &games)).await?;
    let (mut pending_turns, mut changed) = (Vec::with_capacity(batch.len()), Vec::new());
    for job in batch {
        match job {
            Job::Turn(turn) => pending_turns.push(turn),
            Job::Other(write, scope) => {
                write.run(db).await?;
                changed.extend(&scope.topics);
            }
        }
    }
    let commits: Vec<&TurnCommit> = pending_turns.iter().map(|turn| &turn.input).collect();
    let accepted = write_turns(db, &commits).await?;
    for (turn, accepted) in pending_turns.into_iter().zip(accepted) {
        turn.output = Some(accepted);
        if accepted.is_some() {
            // A player who has just left no longer has a seat, but must be notified too.
            let TurnCommit { game, turn, seats_changed, .. } = &turn.input;
            let mover = turn.player.filter(|_| *seats_changed).map(Topic::GamesOf);
            changed.extend(Topic::of(game).chain(mover));
        }
    }
    // A failed commit may yet have reached the disk, so its writes are never run again.
    dialect.commit(db, &changed).await.map_err(|error| Error::Unavailable(error.into()))?;
    Ok(changed)
}
