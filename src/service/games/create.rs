//! Creating a game.

use uuid::Uuid;

use super::loaded::{LoadedGame, require_seat};
use super::origin::{GamePlan, Origin};
use super::{Answer, Games};
use crate::engine::{Mode, Rules, RulesVersion, Setup, SetupExt};
use crate::service::{Caller, Error, Result};
use crate::store::games::{Creation, NewGame};
use crate::store::records::{GameRecord, UnrankedReason};

/// Listing one more game takes the host's oldest out of the lobby.
const MOST_LISTED_GAMES: i64 = 3;

/// A request for a new game.
#[derive(Debug)]
pub(crate) struct GameRequest<R: Rules> {
    pub setup: R::Setup,
    pub seed: Option<String>,
    pub ranked: bool,
    /// The players to reserve seats for.
    pub invite: Vec<Uuid>,
    /// The newest unless given.
    pub rules_version: Option<i64>,
    pub idempotency_key: Option<String>,
}

impl<R: Rules> GameRequest<R> {
    /// Whether this request could have made that game, even if the rules have been raised since.
    fn could_have_made(&self, made: &GameRecord, unranked: Option<UnrankedReason>) -> bool {
        made.source.is_none()
            && Some(&made.seed).filter(|_| !made.seed_is_secret) == self.seed.as_ref()
            && self.rules_version.is_none_or(|asked| asked == made.rules_version)
            && match made.unranked {
                None => matches!(unranked, None | Some(UnrankedReason::OldRules)),
                Some(_) => unranked.is_some(),
            }
    }
}

impl Games {
    pub async fn create<M: Mode>(
        &self,
        caller: &Caller,
        request: GameRequest<M>,
    ) -> Result<Answer<M>> {
        let request = GameRequest { setup: request.setup.settle()?, ..request };
        if request.seed.is_some() && request.setup.terms().rated {
            return Err(Error::invalid(
                "seed",
                "A rated game needs secret dice, so leave `seed` out.",
            ));
        }
        request.setup.require_fair_if_rated()?;
        let seats = request.setup.people().saturating_sub(1);
        let invitees = &match self.invitees(&caller.player, &request.invite, seats).await {
            Ok(invitees) => invitees,
            // An invitee may have gone, or blocked the host, since a first try that went through.
            Err(refusal) => {
                let is_asked_for = |made: &LoadedGame<M>| {
                    let reserved =
                        made.record.seats.iter().filter(|held| held.reserved_for.is_some());
                    made.setup == request.setup && reserved.count() == request.invite.len()
                };
                let key = request.idempotency_key.as_deref();
                return self.answer_retry(caller, key, is_asked_for).await?.ok_or(refusal);
            }
        };
        let (seed, is_practice) = (request.seed.as_deref(), !request.ranked);
        let plan = GamePlan::<M> {
            origin: Origin::Request { seed, is_practice, invitees },
            rules_version: known_rules::<M>(request.rules_version)?,
            setup: &request.setup,
            creator: Some(&caller.player),
            now: self.clock.now(),
        };
        let is_asked_for = |made: &LoadedGame<M>| {
            let reserved = made.record.seats.iter().filter_map(|held| held.reserved_for);
            made.setup.matches_whatever_the_seat(&request.setup)
                && reserved.eq(invitees.iter().map(|invitee| invitee.key))
                && request.could_have_made(&made.record, plan.unranked_reason())
        };
        self.add(caller, plan.build()?, request.idempotency_key.clone(), is_asked_for).await
    }

    /// Stores a new game. If the idempotency key has already made a game, `is_asked_for` says
    /// whether that is the game that this request would make.
    pub(in crate::service) async fn add<M: Mode>(
        &self,
        caller: &Caller,
        game: LoadedGame<M>,
        idempotency_key: Option<String>,
        is_asked_for: impl Fn(&LoadedGame<M>) -> bool,
    ) -> Result<Answer<M>> {
        let creation = self.store.add_game(self.to_add(&game, caller, idempotency_key)?).await?;
        self.answer_creation(caller, game, creation, is_asked_for).await
    }

    /// The game in the store's form, for a caller that sets more fields than [`Games::add`] does.
    pub(in crate::service) fn to_add<M: Mode>(
        &self,
        game: &LoadedGame<M>,
        creator: &Caller,
        idempotency_key: Option<String>,
    ) -> Result<NewGame> {
        Ok(NewGame {
            record: game.record.clone(),
            state: game.save()?,
            quota: self.quotas.of(&creator.player),
            token: creator.token,
            most_listed: MOST_LISTED_GAMES,
            idempotency_key,
            rematch_of: None,
        })
    }

    pub(in crate::service) async fn answer_creation<M: Mode>(
        &self,
        caller: &Caller,
        mut game: LoadedGame<M>,
        creation: Creation,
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
            Creation::TokenRefused => Err(self.callers.refusal_of(caller).await),
        }
    }

    /// The answer to a retry, found without repeating the first try's work. `None` for a new request.
    pub(in crate::service) async fn answer_retry<M: Mode>(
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

/// The newest, unless another is asked for. The schemas refuse an unknown one before it gets here,
/// so this fails only for a challenge that a newer server made.
pub(in crate::service) fn known_rules<R: Rules>(asked: Option<i64>) -> Result<RulesVersion> {
    let Some(asked) = asked else { return Ok(R::RULES_VERSION) };
    R::RULES_VERSION.or_older(asked).ok_or_else(|| {
        Error::invalid("rules_version", format!("This server lacks version {asked} of the rules."))
    })
}
