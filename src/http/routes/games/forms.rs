//! What a client sends to create, play and find games.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};
use uuid::Uuid;

use super::views::Status;
use crate::engine::{Rules, Setup};
use crate::http::problem::Problem;
use crate::http::routes::paging::Paging;
use crate::schema::placeholders::{AnyModeName, ModeRulesVersion, ModeSetup};
use crate::schema::{Documented, Schemas, Scope};
use crate::service::challenges::Which;
use crate::service::saves;

/// The mode's setup and the common options, as one flat object.
#[derive(Deserialize)]
#[serde(try_from = "Map<String, Value>", bound = "")]
pub(super) struct NewGame<R: Rules> {
    pub setup: R::Setup,
    pub options: GameOptions,
    pub invite: Vec<Uuid>,
    /// The fields that were sent, but for those that name a challenge.
    pub choices: Map<String, Value>,
}

impl<R: Rules> TryFrom<Map<String, Value>> for NewGame<R> {
    type Error = serde_json::Error;

    fn try_from(mut choices: Map<String, Value>) -> serde_json::Result<Self> {
        let (setup, options) =
            (R::Setup::deserialize(&choices)?, GameOptions::deserialize(&choices)?);
        let invite = Invitees::deserialize(&choices)?.invite.unwrap_or_default();
        choices.retain(|field, _| !["challenge", "daily"].contains(&field.as_str()));
        Ok(Self { setup, options, invite, choices })
    }
}

impl<R: Rules> Documented for NewGame<R> {
    fn publish(schemas: &mut Schemas, scope: &Scope) -> Value {
        let mut parts =
            vec![schemas.shared::<ModeSetup>(scope), schemas.shared::<GameOptions>(scope)];
        parts.extend(R::Setup::MULTIPLAYER.then(|| schemas.shared::<Invitees>(scope)));
        schemas.merged(&format!("{}NewGame", scope.prefix), &parts)
    }
}

/// What can be chosen for a game between people.
#[derive(Deserialize, ToSchema)]
struct Invitees {
    /// The ids of players to reserve seats for. Anyone who has the game's id may take any that are left.
    #[schema(max_items = 7)]
    invite: Option<Vec<Uuid>>,
}

/// What can be chosen for a game of any mode.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(default)]
pub(super) struct GameOptions {
    #[schema(schema_with = seed_schema)]
    pub seed: Option<String>,
    /// False for a practice game, which never counts on the leaderboard.
    pub ranked: bool,
    /// The newest unless set. An older one makes the game unranked.
    #[schema(value_type = Option<ModeRulesVersion>)]
    pub rules_version: Option<i64>,
    /// A challenge's id: gives your next game of it. Only choices that leave the dice alone may go with it.
    pub challenge: Option<Uuid>,
    /// The same for today's daily game.
    pub daily: bool,
}

impl GameOptions {
    pub fn challenge(&self) -> Result<Option<Which>, Problem> {
        match (self.challenge, self.daily) {
            (Some(_), true) => {
                Err(Problem::invalid("daily", "Give either `challenge` or `daily`, not both."))
            }
            (id, is_daily) => Ok(id.map(Which::Id).or(is_daily.then_some(Which::Daily(None)))),
        }
    }
}

impl Default for GameOptions {
    fn default() -> Self {
        Self { seed: None, ranked: true, rules_version: None, challenge: None, daily: false }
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

#[derive(Deserialize, ToSchema)]
pub(in crate::http::routes) struct ActionQuery {
    /// Refuses the request as `stale_version` unless the game is at this version.
    #[schema(minimum = 0)]
    pub expected_version: Option<i64>,
}

#[derive(Debug, Default, Deserialize, ToSchema)]
pub(super) struct HistoryQuery {
    /// Leaves out this version and those before it.
    #[serde(default)]
    pub after_version: u32,
    #[serde(default)]
    #[schema(default = Order::default)]
    pub order: Order,
    /// Adds `view` to each item.
    #[serde(default)]
    pub views: bool,
    #[serde(flatten)]
    pub paging: Paging,
}

/// Which end of a game's history comes first.
#[derive(Debug, Clone, Copy, Default, serde::Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Order {
    #[default]
    Oldest,
    Newest,
}

impl From<HistoryQuery> for saves::HistoryQuery {
    fn from(HistoryQuery { after_version, order, views, paging }: HistoryQuery) -> Self {
        let order = match order {
            Order::Oldest => saves::Order::Oldest,
            Order::Newest => saves::Order::Newest,
        };
        Self { after_version, order, with_views: views, paging: paging.into() }
    }
}

#[derive(Debug, Deserialize, ToSchema)]
pub(super) struct SavedGamesQuery {
    /// Only games of this mode.
    #[schema(value_type = Option<AnyModeName>)]
    pub mode: Option<String>,
    /// Only games with this status.
    pub status: Option<Status>,
    /// Only games in which it is your turn, or only the others.
    pub your_turn: Option<bool>,
    /// Only games whose label holds this text, whatever its letter case and accents.
    #[schema(max_length = 100)]
    pub q: Option<String>,
    #[serde(default)]
    #[schema(default = GameOrder::default)]
    pub order: GameOrder,
    #[serde(flatten)]
    pub paging: Paging,
}

/// `last_played` first, or the nearest `deadline` first and then the games that have none.
#[derive(Debug, Clone, Copy, Default, serde::Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum GameOrder {
    #[default]
    LastPlayed,
    Deadline,
}

impl SavedGamesQuery {
    pub fn filter(&self) -> saves::GameFilter<'_> {
        saves::GameFilter {
            mode: self.mode.as_deref(),
            status: self.status.map(Into::into),
            your_turn: self.your_turn,
            label: self.q.as_deref(),
            order: match self.order {
                GameOrder::LastPlayed => saves::GameOrder::LastPlayed,
                GameOrder::Deadline => saves::GameOrder::Deadline,
            },
        }
    }
}
