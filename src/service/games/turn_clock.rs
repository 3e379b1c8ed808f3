//! The turn clock. Deadlines live in the database, so they survive a restart.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::{Games, LONGEST_LOOK, Modes};
use crate::service::{Error, Result};

const TICK: Duration = Duration::from_millis(250);
/// Enough for the games that fell due together to share commits.
const AT_ONCE: usize = 32;

pub(crate) struct TurnClock {
    games: Arc<Games>,
    modes: Modes,
}

impl TurnClock {
    pub(in crate::service) fn new(games: Arc<Games>, modes: Modes) -> Self {
        Self { games, modes }
    }

    /// Acts on deadlines as they pass, until the games are stopped.
    pub async fn run(&self) {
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
        self.games.stopping.run_until_cancelled(ticking).await;
    }

    /// A game that cannot be read is logged once and then passed over.
    pub(in crate::service) async fn act_on_deadlines(
        &self,
        unreadable: &mut HashSet<Uuid>,
    ) -> Result<()> {
        let mut overdue = self.games.store.overdue_games(self.games.clock.now()).await?;
        overdue.retain(|game| !unreadable.contains(&game.id));
        let time_outs = stream::iter(overdue).map(|game| async move {
            (
                game.id,
                async { self.modes.named(&game.mode)?.time_out(&self.games, game.id).await }.await,
            )
        });
        let mut trouble = Ok(());
        for (id, outcome) in time_outs.buffer_unordered(AT_ONCE).collect::<Vec<_>>().await {
            match outcome {
                Ok(()) | Err(Error::NoSuchGame(_)) => {}
                Err(error) if error.is_unreadable_game() => {
                    tracing::error!(cause = error.cause(), "a game's clock has stopped");
                    unreadable.insert(id);
                }
                Err(error) => trouble = Err(error),
            }
        }
        trouble
    }
}
