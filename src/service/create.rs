//! Creating a game.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};
use uuid::Uuid;

use super::live::Live;
use super::{Answer, Caller, Error, Result, Service, new_id, new_secret};
use crate::engine::{Mode, Rules, Setup, Table};
use crate::store::{self, Creation, GameKey, GameRecord, SeatRecord, Status};

pub(super) const MOST_UNFINISHED_GAMES: i64 = 200;

/// A request for a new game.
#[derive(Debug, Deserialize)]
#[serde(bound = "")]
pub(crate) struct NewGame<R: Rules> {
    #[serde(flatten)]
    pub setup: R::Setup,
    #[serde(flatten)]
    pub options: GameOptions,
}

/// What can be chosen for a game of any mode.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(default)]
pub(crate) struct GameOptions {
    #[schema(schema_with = seed_schema)]
    pub seed: Option<String>,
    /// False for a practice game, which never counts on the leaderboard.
    pub ranked: bool,
}

impl Default for GameOptions {
    fn default() -> Self {
        Self { seed: None, ranked: true }
    }
}

fn seed_schema() -> RefOr<Schema> {
    let schema = json!({
        "type": ["string", "integer", "null"],
        "minLength": 1,
        "maxLength": 64,
        "description": "Your own seed for all the dice: a text, or a whole number read as its digits. It makes the game unranked.",
    });
    serde_json::from_value(schema).unwrap_or_default()
}

impl<R: Rules> NewGame<R> {
    fn is_ranked(&self) -> bool {
        self.options.ranked
            && self.options.seed.is_none()
            && self.setup.is_standard()
            && self.setup.company().is_none()
    }
}

impl Service {
    pub async fn create<M: Mode>(
        &self,
        caller: &Caller,
        request: NewGame<M>,
        idempotency_key: Option<String>,
    ) -> Result<Answer<M>> {
        let request = NewGame { setup: request.setup.settle()?, ..request };
        let mut game = self.set_up(caller, &request)?;
        let new = store::NewGame {
            record: game.record.clone(),
            state: game.save()?,
            creator: caller.player.key,
            idempotency_key,
            most_unfinished: MOST_UNFINISHED_GAMES,
        };
        match self.store.add_game(new).await? {
            Creation::Created(key) => {
                game.record.key = key;
                let shown = game.shown_to(&caller.player, Vec::new())?;
                self.remember(game);
                Ok(Answer { game: shown, replayed: false })
            }
            Creation::Existing(id) => self.replay_creation(caller, id, &request).await,
            Creation::TooManyUnfinished => Err(Error::TooManyGames(MOST_UNFINISHED_GAMES)),
            Creation::NoSuchPlayer => Err(Error::UnknownToken),
        }
    }

    fn set_up<M: Mode>(&self, creator: &Caller, request: &NewGame<M>) -> Result<Live<M>> {
        let NewGame { setup, options } = request;
        let seed = options.seed.clone().unwrap_or_else(new_secret);
        let mut creator = Some(creator.player.clone());
        let seats = setup.controllers().into_iter().map(|controller| SeatRecord {
            player: creator.take(),
            bot: controller.bot_name().map(str::to_owned),
            verdict: None,
        });
        let (table, now) = (Table::new(setup, &seed), self.clock.now());
        let record = GameRecord {
            key: GameKey::default(),
            id: new_id(),
            mode: M::NAME.to_owned(),
            status: if setup.company().is_some() { Status::Waiting } else { Status::Active },
            version: 0,
            revision: 0,
            ranked: request.is_ranked(),
            listed: setup.company().is_some_and(|company| company.listed),
            rules_version: M::RULES_VERSION.into(),
            setup: serde_json::to_string(setup).map_err(Error::internal)?,
            seed,
            seed_is_secret: options.seed.is_none(),
            to_act: None,
            deadline: None,
            end_reason: None,
            created_at: now,
            updated_at: now,
            seats: seats.collect(),
        };
        let mut game = Live { record, setup: setup.clone(), table };
        game.sync_record().map_err(Error::internal)?;
        Ok(game)
    }

    async fn replay_creation<M: Mode>(
        &self,
        caller: &Caller,
        id: Uuid,
        request: &NewGame<M>,
    ) -> Result<Answer<M>> {
        let game = match self.load::<M>(id).await {
            Err(Error::NoSuchGame(_)) => return Err(Error::KeyReused),
            read => read?,
        };
        let chosen_seed = Some(&game.record.seed).filter(|_| !game.record.seed_is_secret);
        let means_the_same = game.setup == request.setup
            && chosen_seed == request.options.seed.as_ref()
            && game.record.ranked == request.is_ranked();
        if !means_the_same {
            return Err(Error::KeyReused);
        }
        Ok(Answer { game: game.shown_to(&caller.player, Vec::new())?, replayed: true })
    }
}
