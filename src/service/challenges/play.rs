//! Giving a player their next game of a challenge.

use serde_json::{Map, Value};

use super::{Challenges, Which};
use crate::engine::{Mode, Setup};
use crate::service::games::{Answer, GamePlan, LoadedGame, Origin, known_rules};
use crate::service::{Caller, Error, Result};
use crate::store::records::ChallengeGame;

pub(crate) struct PlayRequest {
    pub challenge: Which,
    /// The other fields of the player's request.
    pub choices: Map<String, Value>,
    pub idempotency_key: Option<String>,
}

impl Challenges {
    pub async fn play<M: Mode>(&self, caller: &Caller, request: PlayRequest) -> Result<Answer<M>> {
        let (now, idempotency_key) = (self.clock.now(), request.idempotency_key.as_deref());
        refuse_all_but_personal::<M::Setup>(&request.choices)?;
        let mut record = self.find::<M>(request.challenge, now).await?;
        let setup = &with_choices(&record.setup, request.choices).map_err(Error::internal)?;
        let challenge = record.id;
        let rules_version = known_rules::<M>(Some(record.rules_version))?;
        // The retry of a request for today's game may arrive tomorrow.
        let mut meant = vec![challenge];
        let is_retry_of_today =
            idempotency_key.is_some() && matches!(request.challenge, Which::Daily(None));
        if let Some(yesterday) =
            record.day.filter(|_| is_retry_of_today).and_then(|day| day.yesterday().ok())
        {
            meant.extend(self.store.daily(M::NAME, yesterday).await?.map(|before| before.id));
        }
        loop {
            // In this order, so that if the count includes this request's first try, its key is
            // found too.
            let started = self.rankings.started_in(&caller.player, M::NAME, challenge).await?;
            let is_asked_for = |made: &LoadedGame<M>| {
                let challenge = made.record.challenge_game().map(|game| game.challenge);
                made.setup == *setup && challenge.is_some_and(|id| meant.contains(&id))
            };
            if let Some(again) =
                self.games.answer_retry(caller, idempotency_key, is_asked_for).await?
            {
                return Ok(again);
            } else if record.is_closed {
                return Err(Error::ChallengeClosed(record.closes_at));
            } else if !record.admits(&caller.player) {
                return Err(Error::NotInvited);
            } else if now < record.opens_at {
                return Err(Error::ChallengeNotOpen(record.opens_at));
            }
            let next = (1..).zip(&record.seeds).find(|&(number, _)| number > started);
            let (number, seed) = next.ok_or(Error::AlreadyPlayed)?;
            let (name, closes_at) = (record.name.clone(), record.closes_at);
            let game = &ChallengeGame { challenge, name, number, closes_at, is_closed: false };
            let origin = Origin::Challenge { seed, game };
            let plan =
                GamePlan { origin, rules_version, setup, creator: Some(&caller.player), now };
            match self
                .games
                .add(caller, plan.build()?, request.idempotency_key.clone(), is_asked_for)
                .await
            {
                // Another request has just taken this game of the challenge, or changed it.
                Err(Error::Overtaken) => record = self.find::<M>(Which::Id(challenge), now).await?,
                outcome => return outcome,
            }
        }
    }
}

fn refuse_all_but_personal<S: Setup>(choices: &Map<String, Value>) -> Result<()> {
    let Some(field) = choices.keys().find(|field| !S::PERSONAL.contains(&field.as_str())) else {
        return Ok(());
    };
    let open = match S::PERSONAL {
        [] => String::new(),
        fields => format!(" You may choose only: {}.", fields.join(", ")),
    };
    Err(Error::invalid(
        field,
        format!("A challenge is the same for everyone, so leave `{field}` out.{open}"),
    ))
}

fn with_choices<S: Setup>(setup: &str, choices: Map<String, Value>) -> serde_json::Result<S> {
    let mut fields: Map<String, Value> = serde_json::from_str(setup)?;
    fields.extend(choices);
    serde_json::from_value(fields.into())
}
