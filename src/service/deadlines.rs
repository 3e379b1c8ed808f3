//! The turn clock. Deadlines live in the database, so they survive a restart.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::draft::{Draft, Origin};
use super::{Error, LONGEST_LOOK, Result, Service, chores};
use crate::engine::Mode;

const TICK: Duration = Duration::from_millis(250);
/// Enough for the games that fell due together to share commits.
const AT_ONCE: usize = 32;

impl Service {
    /// Acts on deadlines as they pass, until the service stops.
    pub async fn keep_deadlines(&self) {
        let mut unreadable = HashSet::new();
        let ticking = async {
            loop {
                sleep(TICK).await;
                match timeout(LONGEST_LOOK, self.act_on_deadlines(&mut unreadable)).await {
                    Ok(Ok(())) => {}
                    Ok(Err(error)) => tracing::warn!(cause = error.cause(), "deadlines must wait"),
                    Err(_) => tracing::warn!("deadlines must wait, since the database is slow"),
                }
            }
        };
        self.stopping.run_until_cancelled(ticking).await;
    }

    /// A game that cannot be read is logged once and then passed over.
    pub(super) async fn act_on_deadlines(&self, unreadable: &mut HashSet<Uuid>) -> Result<()> {
        let mut overdue = self.store.overdue_games(self.clock.now()).await?;
        overdue.retain(|game| !unreadable.contains(&game.id));
        let time_outs = stream::iter(overdue).map(|game| async move {
            (game.id, async { chores::of(&game.mode)?.time_out(self, game.id).await }.await)
        });
        let mut trouble = Ok(());
        for (id, outcome) in time_outs.buffer_unordered(AT_ONCE).collect::<Vec<_>>().await {
            match outcome {
                Ok(()) | Err(Error::NoSuchGame(_)) => {}
                Err(error @ Error::CorruptSave { .. }) => {
                    tracing::error!(cause = error.cause(), "a game's clock has stopped");
                    unreadable.insert(id);
                }
                Err(error) => trouble = Err(error),
            }
        }
        trouble
    }

    /// If the commit loses to the player or to another server, the next tick sees how things stand.
    pub(super) async fn time_out<M: Mode>(&self, id: Uuid) -> Result<()> {
        let game = self.load::<M>(id).await?;
        if game.record.deadline.is_some_and(|deadline| deadline <= self.clock.now()) {
            self.commit(Draft::time_out(game)?, Origin::default()).await?;
        }
        Ok(())
    }
}
