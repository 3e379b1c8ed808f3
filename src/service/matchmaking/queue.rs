//! Finding an opponent: a queue is the rated games of one pace that wait for their second person.

use uuid::Uuid;

use super::Matchmaking;
use crate::engine::{Mode, Setup};
use crate::service::games::{Conditions, Game, GamePlan, Origin, PendingTurn};
use crate::service::presence::SECONDS_TO_LAPSE;
use crate::service::{Caller, Error, Result};
use crate::store::records::{LIVE_TURN_SECONDS, Queue, Quota, Stage};
use crate::time::SECONDS_A_DAY;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    Live,
    Slow,
}

/// Whom a player in a queue is willing to play.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Opponents {
    People,
    Anyone,
}

impl Pace {
    pub(in crate::service) fn turn_seconds(self) -> u32 {
        match self {
            Self::Live => LIVE_TURN_SECONDS,
            Self::Slow => SECONDS_A_DAY,
        }
    }

    fn seconds_to_lapse(self) -> u32 {
        match self {
            Self::Live => SECONDS_TO_LAPSE,
            Self::Slow => u32::MAX,
        }
    }
}

impl Matchmaking {
    /// The caller's game of this queue: the one that they have, one that has just started, or one that waits.
    /// Unless `opponents` says otherwise, a person waits for people, and a program for anyone.
    pub async fn queue<M: Mode>(
        &self,
        caller: &Caller,
        pace: Pace,
        opponents: Option<Opponents>,
    ) -> Result<Game<M>> {
        let accepts_programs =
            opponents.map_or(caller.player.is_program, |chosen| chosen == Opponents::Anyone);
        // Each lost race means that another request was answered.
        loop {
            let queue = Queue {
                mode: M::NAME,
                turn_seconds: pace.turn_seconds(),
                accepts_programs,
                now: self.clock.now(),
            };
            let (player, quota) =
                (caller.player.key, Quota { queue: Some(queue), ..self.quotas.of(&caller.player) });
            if let Some(own) = self.store.place_in(queue, player).await? {
                if opponents.is_some()
                    && self.leave_if_other_opponents::<M>(caller, own, queue).await?
                {
                    continue;
                }
                return self.games.resume(&caller.clone().into(), own).await;
            }
            let wait = self.store.cooldown_of(player).await?.since(queue.now);
            if !wait.is_zero() {
                return Err(Error::QueueCooldown {
                    seconds: wait.as_secs() + u64::from(wait.subsec_nanos() > 0),
                });
            }
            let Some(waiting) = self.store.first_in(queue, player).await? else {
                match self.wait_in_queue(caller, pace, accepts_programs, quota).await {
                    Err(Error::Overtaken) => continue,
                    waiting => return waiting,
                }
            };
            match self.try_to_join(caller, waiting.id().unwrap_or_default(), quota).await {
                Ok(Some(paired)) => return Ok(paired),
                Ok(None) | Err(Error::GameFull | Error::GameOver | Error::Blocked(_)) => {}
                Err(
                    Error::CorruptSave { .. } | Error::UnknownRules { .. } | Error::NoSuchGame(_),
                ) => {
                    self.store.take_out_of_queue(waiting).await?;
                }
                Err(error) => return Err(error),
            }
        }
    }

    /// Gives up a place that waits for other opponents than are now asked for. Returns whether it tried to.
    async fn leave_if_other_opponents<M: Mode>(
        &self,
        caller: &Caller,
        place: Uuid,
        queue: Queue,
    ) -> Result<bool> {
        let game = self.games.load::<M>(place).await?;
        if game.record.stage != Stage::Waiting
            || game.record.accepts_programs == queue.accepts_programs
        {
            return Ok(false);
        }
        let (host, conditions) =
            (game.record.host, Conditions { caller: Some(caller), ..Conditions::default() });
        if self.games.commit(PendingTurn::act(game, host, &M::QUIT)?, conditions).await?.is_none() {
            self.callers.confirm(caller).await?;
        }
        Ok(true)
    }

    async fn wait_in_queue<M: Mode>(
        &self,
        caller: &Caller,
        pace: Pace,
        accepts_programs: bool,
        quota: Quota,
    ) -> Result<Game<M>> {
        let setup = M::Setup::for_queue(pace.turn_seconds())
            .ok_or_else(|| Error::internal("the mode has no queue"))?;
        let (setup, now) = (&setup.settle()?, self.clock.now());
        let origin = Origin::Queue {
            lapses_at: now.plus_seconds(pace.seconds_to_lapse()),
            accepts_programs,
        };
        let creator = Some(&caller.player);
        let game = GamePlan::<M> { origin, rules_version: M::RULES_VERSION, setup, creator, now }
            .build()?;
        let mut new = self.games.to_add(&game, caller, None)?;
        new.quota = quota;
        let creation = self.store.add_game(new).await?;
        Ok(self.games.answer_creation(caller, game, creation, |_| false).await?.game)
    }
}
