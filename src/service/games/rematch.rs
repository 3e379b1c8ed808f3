//! Playing again with the same people.

use uuid::Uuid;

use super::loaded::{LoadedGame, require_seat, setup_of};
use super::{Game, Games, NewGame};
use crate::engine::{Mode, Seat, Start};
use crate::service::ids::new_secret;
use crate::service::{Caller, Error, Player, Result};
use crate::store::records::{Ending, GameRecord, SeatRecord, Stage};

impl Games {
    /// The finished game's rematch, with the caller in it. It starts once all its people have asked.
    pub async fn rematch<M: Mode>(&self, caller: &Caller, id: Uuid) -> Result<Game<M>> {
        loop {
            let (finished, _) = self.read_game::<M>(id).await?;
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
                    // One that was called off or deleted gives way to another.
                    Ok(_) | Err(Error::GameOver | Error::GameFull | Error::NoSuchGame(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            // One who has deleted the game could never hear of its rematch.
            if finished.seats.iter().any(|held| held.deleted) {
                return Err(Error::NoRematch);
            }
            let game = self.game_after::<M>(&finished, &caller.player)?;
            let mut new = self.to_add(&game, caller, None)?;
            new.rematch_of = Some((finished.id, finished.rematch));
            let creation = self.store.add_game(new).await?;
            match self.answer_creation(caller, (game, creation), |_| false).await {
                Err(Error::Overtaken) => {}
                answer => return Ok(answer?.game),
            }
        }
    }

    /// On new dice and the newest rules. Each person has the seat of the next, and computers stay.
    fn game_after<M: Mode>(&self, finished: &GameRecord, caller: &Player) -> Result<LoadedGame<M>> {
        let (seats, people): (Vec<Seat>, Vec<_>) = finished
            .numbered_seats()
            .filter(|(_, held)| held.bot.is_none())
            .map(|(seat, held)| (seat, held.holder()))
            .unzip();
        let (setup, ranked) = (setup_of::<M>(finished)?, finished.unranked.is_none());
        let request =
            NewGame::<M> { setup, seed: None, ranked, rules_version: None, idempotency_key: None };
        let start =
            Start { rules_version: M::RULES_VERSION, setup: &request.setup, seed: &new_secret() };
        let mut game = LoadedGame::begin(&start, None, self.clock.now())?;
        let record = &mut game.record;
        (record.unranked, record.seed_is_secret, record.listed) =
            (request.unranked_reason(), true, false);
        for (&seat, person) in seats.iter().cycle().skip(1).zip(people) {
            record.seats[seat.index()].reserved_for = person;
            if person == Some(caller.key) {
                (record.host, record.seats[seat.index()].player) = (seat, Some(caller.clone()));
            }
        }
        Ok(game)
    }
}
