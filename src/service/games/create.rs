//! Creating a game.

use uuid::Uuid;

use super::loaded::{LoadedGame, require_seat};
use super::{Answer, Games};
use crate::engine::{Mode, Rules, RulesVersion, Setup, SetupExt, Start};
use crate::service::ids::new_secret;
use crate::service::{Caller, Error, Result};
use crate::store::games::{self as stored, Creation};
use crate::store::records::{GameRecord, UnrankedReason};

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
    pub(super) fn unranked_reason(&self) -> Option<UnrankedReason> {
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
            && record.source.is_none()
            && Some(&record.seed).filter(|_| !record.seed_is_secret) == self.seed.as_ref()
            && self.rules_version.is_none_or(|asked| asked == record.rules_version)
            && match (record.unranked, self.unranked_reason()) {
                (None, asked) => matches!(asked, None | Some(UnrankedReason::OldRules)),
                (Some(_), asked) => asked.is_some(),
            }
    }
}

impl Games {
    pub async fn create<M: Mode>(&self, caller: &Caller, request: NewGame<M>) -> Result<Answer<M>> {
        let request = NewGame { setup: request.setup.settle()?, ..request };
        if request.seed.is_some() && request.setup.terms().rated {
            return Err(Error::invalid(
                "seed",
                "A rated game needs secret dice, so leave `seed` out.",
            ));
        }
        let seed = request.seed.clone().unwrap_or_else(new_secret);
        let rules_version = known_rules::<M>(request.rules_version)?;
        let start = Start { rules_version, setup: &request.setup, seed: &seed };
        let mut game = LoadedGame::begin(&start, Some(caller.player.clone()), self.clock.now())?;
        (game.record.unranked, game.record.seed_is_secret) =
            (request.unranked_reason(), request.seed.is_none());

        let creation =
            self.store.add_game(self.to_add(&game, caller, request.idempotency_key.clone())?);
        let is_asked_for =
            |made: &LoadedGame<M>| request.could_have_made(&made.record, &made.setup);
        self.answer_creation(caller, (game, creation.await?), is_asked_for).await
    }

    pub(super) fn to_add<M: Mode>(
        &self,
        game: &LoadedGame<M>,
        creator: &Caller,
        idempotency_key: Option<String>,
    ) -> Result<stored::NewGame> {
        Ok(stored::NewGame {
            record: game.record.clone(),
            state: game.save()?,
            quota: self.quota_of(&creator.player),
            token: creator.token,
            most_listed: MOST_LISTED_GAMES,
            idempotency_key,
            rematch_of: None,
        })
    }

    /// `is_asked_for` says whether a game that the same idempotency key has made is this request's.
    pub(super) async fn answer_creation<M: Mode>(
        &self,
        caller: &Caller,
        (mut game, creation): (LoadedGame<M>, Creation),
        is_asked_for: impl Fn(&LoadedGame<M>) -> bool,
    ) -> Result<Answer<M>> {
        match creation {
            Creation::Created(key) => {
                game.record.key = key;
                let shown = game.shown_to(&caller.player, Vec::new())?;
                Ok(Answer { game: shown, replayed: false })
            }
            Creation::Existing(id) => self.created_before(caller, id, is_asked_for).await,
            Creation::OverQuota(excess) => Err(excess.into()),
            Creation::Overtaken => Err(Error::Overtaken),
            Creation::TokenRevoked => Err(Error::UnknownToken),
        }
    }

    /// The answer to a retry, which needs nothing that the first try did. `None` for a new request.
    pub(super) async fn answer_retry<M: Mode>(
        &self,
        caller: &Caller,
        idempotency_key: Option<&str>,
        is_asked_for: impl Fn(&LoadedGame<M>) -> bool,
    ) -> Result<Option<Answer<M>>> {
        let Some(key) = idempotency_key else { return Ok(None) };
        let Some(made) = self.store.game_with_key(caller.player.key, key).await? else {
            return Ok(None);
        };
        self.created_before(caller, made, is_asked_for).await.map(Some)
    }

    /// The answer to a request whose idempotency key has already made a game.
    async fn created_before<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        is_asked_for: impl Fn(&LoadedGame<M>) -> bool,
    ) -> Result<Answer<M>> {
        let game = match self.load::<M>(id).await {
            Err(Error::NoSuchGame(_)) => return Err(Error::KeyReused),
            read => read?,
        };
        require_seat::<M>(&game.record, &caller.player)?;
        if !is_asked_for(&game) {
            return Err(Error::KeyReused);
        }
        Ok(Answer { game: game.shown_to(&caller.player, Vec::new())?, replayed: true })
    }
}

/// The newest, unless another is asked for.
pub(in crate::service) fn known_rules<R: Rules>(asked: Option<i64>) -> Result<RulesVersion> {
    let Some(asked) = asked else { return Ok(R::RULES_VERSION) };
    R::RULES_VERSION.or_older(asked).ok_or_else(|| {
        let known: Vec<_> = R::RULES_VERSION.and_older().map(|known| known.to_string()).collect();
        let known = known.join(", ");
        Error::invalid(
            "rules_version",
            format!("`rules_version` is {asked}, but it must be one of: {known}."),
        )
    })
}
