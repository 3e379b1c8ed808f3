//! Creating a game.

use uuid::Uuid;

use super::commit::quota_of;
use super::loaded::{LoadedGame, stage_of};
use super::{Answer, Games, HostedMode};
use crate::engine::{Mode, Rules, RulesVersion, Setup, Start, Table};
use crate::service::ids::{new_id, new_secret};
use crate::service::{Caller, Error, Result};
use crate::store::games::{self as stored, Creation};
use crate::store::records::{GameKey, GameRecord, SeatRecord, Stage, UnrankedReason};

/// Listing one more takes the host's oldest out of the lobby.
const MOST_LISTED_GAMES: i64 = 3;

/// A request for a new game.
#[derive(Debug)]
pub(crate) struct NewGame<R: Rules> {
    pub setup: R::Setup,
    pub seed: Option<String>,
    pub ranked: bool,
    /// The newest unless given.
    pub rules_version: Option<i64>,
    pub idempotency_key: Option<String>,
}

impl<R: Rules> NewGame<R> {
    fn rules_version(&self) -> Result<RulesVersion> {
        let Some(asked) = self.rules_version else { return Ok(R::RULES_VERSION) };
        R::RULES_VERSION.or_older(asked).ok_or_else(|| {
            let known: Vec<_> =
                R::RULES_VERSION.and_older().map(|known| known.to_string()).collect();
            let known = known.join(", ");
            Error::invalid(
                "rules_version",
                format!("`rules_version` is {asked}, but it must be one of: {known}."),
            )
        })
    }

    fn unranked_reason(&self) -> Option<UnrankedReason> {
        let has_old_rules =
            self.rules_version.is_some_and(|asked| asked != i64::from(R::RULES_VERSION.0));
        let reasons = [
            (self.seed.is_some(), UnrankedReason::Seed),
            (self.setup.multiplayer().is_some(), UnrankedReason::Multiplayer),
            (!self.setup.is_standard(), UnrankedReason::Setup),
            (!self.ranked, UnrankedReason::Practice),
            (has_old_rules, UnrankedReason::OldRules),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    /// Whether this request could have made that game, even if the rules have been raised since.
    fn could_have_made(&self, record: &GameRecord, setup: &R::Setup) -> bool {
        *setup == self.setup
            && Some(&record.seed).filter(|_| !record.seed_is_secret) == self.seed.as_ref()
            && self.rules_version.is_none_or(|asked| asked == record.rules_version)
            && match (record.unranked, self.unranked_reason()) {
                (None, asked) => matches!(asked, None | Some(UnrankedReason::OldRules)),
                (Some(_), asked) => asked.is_some(),
            }
    }
}

impl Games {
    pub async fn create<M: Mode>(
        &self,
        mode: &HostedMode<M>,
        caller: &Caller,
        request: NewGame<M>,
    ) -> Result<Answer<M>> {
        let request = NewGame { setup: request.setup.settle()?, ..request };
        let (mut game, quota) = (self.set_up(caller, &request)?, quota_of(&caller.player));
        let new = stored::NewGame {
            record: game.record.clone(),
            state: game.save()?,
            quota,
            token: caller.token,
            most_listed: MOST_LISTED_GAMES,
            idempotency_key: request.idempotency_key.clone(),
        };
        match self.store.add_game(new).await? {
            Creation::Created(key) => {
                game.record.key = key;
                let shown = game.shown_to(&caller.player, Vec::new())?;
                mode.remember(game);
                Ok(Answer { game: shown, replayed: false })
            }
            Creation::Existing(id) => self.created_before(caller, id, &request).await,
            Creation::TooManyUnfinished => Err(Error::TooManyGames(quota.most_unfinished)),
            Creation::TokenRevoked => Err(Error::UnknownToken),
        }
    }

    fn set_up<M: Mode>(&self, creator: &Caller, request: &NewGame<M>) -> Result<LoadedGame<M>> {
        let (setup, rules_version) = (&request.setup, request.rules_version()?);
        let seed = request.seed.clone().unwrap_or_else(new_secret);
        let mut creator = Some(creator.player.clone());
        let seats = setup.controllers().into_iter().map(|controller| SeatRecord {
            player: creator.take(),
            bot: controller.bot_name().map(str::to_owned),
            ..SeatRecord::default()
        });
        let table = Table::<M>::new(&Start { rules_version, setup, seed: &seed })?;
        let (terms, now) = (setup.multiplayer(), self.clock.now());
        let record = GameRecord {
            key: GameKey::default(),
            id: new_id(),
            mode: M::NAME.to_owned(),
            stage: if terms.is_some() { Stage::Waiting } else { stage_of(table.state()) },
            version: 0,
            revision: 0,
            unranked: request.unranked_reason(),
            turn_seconds: terms.map(|terms| terms.turn_seconds),
            listed: terms.is_some_and(|terms| terms.listed),
            rules_version: rules_version.0.into(),
            setup: serde_json::to_string(setup).map_err(Error::internal)?,
            seed,
            seed_is_secret: request.seed.is_none(),
            created_at: now,
            updated_at: now,
            seats: seats.collect(),
        };
        Ok(LoadedGame { record, setup: setup.clone(), table })
    }

    /// The answer to a request whose idempotency key has already made a game.
    async fn created_before<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        request: &NewGame<M>,
    ) -> Result<Answer<M>> {
        let game = match self.load::<M>(id).await {
            Err(Error::NoSuchGame(_)) => return Err(Error::KeyReused),
            read => read?,
        };
        if !request.could_have_made(&game.record, &game.setup) {
            return Err(Error::KeyReused);
        }
        Ok(Answer { game: game.shown_to(&caller.player, Vec::new())?, replayed: true })
    }
}
