//! Playing again with the same people.

use uuid::Uuid;

use super::Matchmaking;
use crate::engine::{Mode, SetupExt};
use crate::service::games::{Game, GamePlan, Origin, require_seat, setup_of};
use crate::service::{Caller, Error, Result};
use crate::store::games::RematchOf;
use crate::store::records::{Ending, SeatRecord, Stage};

impl Matchmaking {
    /// The finished game's rematch, with the caller in it. It starts once all its people have asked.
    pub async fn rematch<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Game<M>> {
        loop {
            let (finished, _) = self.games.read_game::<M>(id).await?;
            require_seat::<M>(&finished, &caller.player)?;
            match finished.stage {
                Stage::Waiting | Stage::Active { .. } => return Err(Error::NotFinished),
                Stage::Finished(Ending::ByRules(_))
                    if !finished.seats.iter().any(SeatRecord::is_free) => {}
                Stage::Finished(_) => return Err(Error::NoRematch),
            }
            if let Some(asked_for) = finished.rematch {
                match self.join::<M>(caller, asked_for).await {
                    Ok(game) if game.summary.stage != Stage::Finished(Ending::Cancelled) => {
                        return Ok(game);
                    }
                    // A rematch that was cancelled or deleted can be replaced.
                    Ok(_) | Err(Error::GameOver | Error::GameFull | Error::NoSuchGame(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            // A player who has deleted the game could never learn of its rematch.
            if finished.seats.iter().any(|held| held.deleted) {
                return Err(Error::NoRematch);
            }
            let people = finished.seats.iter().filter_map(|held| held.player.as_ref());
            for person in people.clone() {
                self.invitations.invitee(person.id).await?.ok_or(Error::NoRematch)?;
            }
            self.games.require_unblocked(&caller.player, people).await?;
            // An older version allowed rated games that are refused today.
            let setup = &setup_of::<M>(&finished)?;
            setup.require_fair_if_rated()?;
            let plan = GamePlan::<M> {
                origin: Origin::Rematch { of: &finished },
                rules_version: M::RULES_VERSION,
                setup,
                creator: Some(&caller.player),
                now: self.clock.now(),
            };
            let game = plan.build()?;
            let mut new = self.games.to_add(&game, caller, None)?;
            new.rematch_of = Some(RematchOf { game: finished.id, replaces: finished.rematch });
            let creation = self.store.add_game(new).await?;
            match self.games.answer_creation(caller, game, creation, |_| false).await {
                Err(Error::Overtaken) => {}
                answer => return Ok(answer?.game),
            }
        }
    }
}
