//! The one writing connection. Whatever queues up during a commit shares the next one.
//!
//! It runs as a task of its own, so a client that hangs up cannot interrupt a transaction.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::Executor;
use sqlx::pool::PoolConnection;
use tokio::sync::{Notify, mpsc, oneshot, watch};

use super::changes::Changes;
use super::turns::{self, Advance};
use super::{Connection, Db, Error, Pool, Result, sqlite};

const QUEUE_LENGTH: usize = 4096;
const LARGEST_BATCH: usize = 64;
/// How long the fate of the last commit answers for the database's health.
const HEALTH_MEMORY: Duration = Duration::from_secs(1);

/// The statements of one write. They may be run again after a rollback.
type Statements<I, O> = for<'a> fn(&'a mut Connection, &'a I) -> BoxFuture<'a, sqlx::Result<O>>;
type LastCommit = Option<(Instant, Result<()>)>;

pub(super) struct Writer {
    queue: mpsc::Sender<Job>,
    last_commit: watch::Receiver<LastCommit>,
    stop: Arc<Notify>,
}

impl Writer {
    pub fn spawn(pool: Pool, changes: Changes) -> Self {
        let (queue, jobs) = mpsc::channel(QUEUE_LENGTH);
        let (report, last_commit) = watch::channel(None);
        let stop = Arc::new(Notify::new());
        tokio::spawn(
            Committer { pool, connection: None, report, changes }.run(jobs, Arc::clone(&stop)),
        );
        Self { queue, last_commit, stop }
    }

    /// Commits a turn, and says whether it was still valid. Turns in a batch share their statements.
    pub async fn advance(&self, advance: Advance) -> Result<bool> {
        let (reply, answer) = oneshot::channel();
        self.enqueue(Job::Turn(Box::new(Pending::new(advance, reply))), answer).await
    }

    /// Runs `statements` in a transaction, and returns once it is on disk.
    pub async fn write<I, O>(&self, input: I, statements: Statements<I, O>) -> Result<O>
    where
        I: Send + Sync + 'static,
        O: Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        self.enqueue(Job::Other(Box::new(Pending::new((input, statements), reply))), answer).await
    }

    pub async fn check_health(&self) -> Result<()> {
        if let Some((at, fate)) = &*self.last_commit.borrow()
            && at.elapsed() < HEALTH_MEMORY
        {
            return fate.clone();
        }
        self.write((), |db, ()| db.execute("UPDATE heartbeat SET beats = beats + 1"))
            .await
            .map(drop)
    }

    /// Refuses new writes, and returns when the queued ones are done and the connection is closed.
    pub async fn stop(&self) {
        self.stop.notify_one();
        let mut last_commit = self.last_commit.clone();
        while last_commit.changed().await.is_ok() {}
    }

    async fn enqueue<O>(&self, job: Job, answer: oneshot::Receiver<Result<O>>) -> Result<O> {
        self.queue.try_send(job).map_err(|_| Error::QueueFull)?;
        answer.await.unwrap_or(Err(Error::QueueFull))
    }
}

/// A write whose output is held back until its commit.
struct Pending<I, O> {
    input: I,
    output: Option<O>,
    reply: oneshot::Sender<Result<O>>,
}

impl<I, O> Pending<I, O> {
    fn new(input: I, reply: oneshot::Sender<Result<O>>) -> Self {
        Self { input, output: None, reply }
    }

    fn answer(self, fate: Result<()>) {
        if let Some(answer) = fate.map(|()| self.output).transpose() {
            // The client may have hung up; its write stands all the same.
            let _ = self.reply.send(answer);
        }
    }
}

/// A [`Pending`] write of any type.
trait AnyWrite: Send {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> BoxFuture<'a, sqlx::Result<()>>;
    fn answer(self: Box<Self>, fate: Result<()>);
}

impl<I: Send + Sync, O: Send> AnyWrite for Pending<(I, Statements<I, O>), O> {
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> BoxFuture<'a, sqlx::Result<()>> {
        let (input, statements) = &self.input;
        let output = &mut self.output;
        statements(db, input).map(move |done| done.map(|value| *output = Some(value))).boxed()
    }

    fn answer(self: Box<Self>, fate: Result<()>) {
        (*self).answer(fate);
    }
}

enum Job {
    Turn(Box<Pending<Advance, bool>>),
    Other(Box<dyn AnyWrite>),
}

impl Job {
    fn answer(self, fate: Result<()>) {
        match self {
            Self::Turn(turn) => turn.answer(fate),
            Self::Other(write) => write.answer(fate),
        }
    }
}

struct Committer {
    pool: Pool,
    connection: Option<PoolConnection<Db>>,
    report: watch::Sender<LastCommit>,
    changes: Changes,
}

impl Committer {
    async fn run(mut self, mut jobs: mpsc::Receiver<Job>, stop: Arc<Notify>) {
        loop {
            let mut batch = Vec::new();
            tokio::select! {
                // Takes what is waiting and never waits for more, so a lone write goes at once.
                taken = jobs.recv_many(&mut batch, LARGEST_BATCH) => match taken {
                    0 => break,
                    _ => self.settle(batch).await,
                },
                () = stop.notified() => jobs.close(),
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
        if matches!(fate, Ok(()) | Err(Error::Unavailable(_))) {
            self.report.send_replace(Some((Instant::now(), fate.clone())));
        }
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
