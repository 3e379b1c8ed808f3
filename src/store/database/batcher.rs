//! Asking the database many small questions with one query.
//!
//! Questions that arrive during one query are batched into the next. So the query that answers a question
//! always begins after it, and sees every commit that was acknowledged before it.

use std::io::ErrorKind;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::Result;

const LARGEST_BATCH: usize = 256;
/// A database that has stopped responding gives no error, and would block every later batch.
const LONGEST_QUERY: Duration = Duration::from_secs(5);

type Pending<Question, Answer> = (Question, oneshot::Sender<Result<Answer>>);

pub(in crate::store) struct Batcher<Question, Answer>(mpsc::Sender<Pending<Question, Answer>>);

impl<Question: Send + 'static, Answer: Send + 'static> Batcher<Question, Answer> {
    /// `answer_all` gives an answer for each question, in order.
    pub fn spawn(
        answer_all: impl Fn(Vec<Question>) -> BoxFuture<'static, Result<Vec<Answer>>> + Send + 'static,
    ) -> Self {
        let (queue, mut asked) = mpsc::channel::<Pending<Question, Answer>>(LARGEST_BATCH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while asked.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let (questions, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let answers = timeout(LONGEST_QUERY, answer_all(questions)).await;
                let timed_out = |_| Err(sqlx::Error::Io(ErrorKind::TimedOut.into()).into());
                let mut answers = answers.unwrap_or_else(timed_out).map(Vec::into_iter);
                for reply in replies {
                    let answer =
                        answers.as_mut().map(Iterator::next).map_err(|error| error.clone());
                    if let Some(answer) = answer.transpose() {
                        // The client may have disconnected.
                        let _ = reply.send(answer);
                    }
                }
            }
        });
        Self(queue)
    }

    pub async fn ask(&self, question: Question) -> Result<Answer> {
        let (reply, answer) = oneshot::channel();
        // If the task has ended, the reply channel is closed too, which gives the error.
        let _ = self.0.send((question, reply)).await;
        answer.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

impl<Question, Answer> Clone for Batcher<Question, Answer> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
