//! What a client sends to create, play and find games.

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use super::views::Status;
use crate::engine::Rules;
use crate::http::openapi::placeholders::{AnyModeName, ModeRulesVersion, ModeSetup};
use crate::http::openapi::{Documented, Schemas, Scope};
use crate::http::routes::paging::Paging;
use crate::service::games;

/// The mode's setup and the common options, as one flat object.
#[derive(Debug, Deserialize)]
#[serde(bound = "")]
pub(super) struct NewGame<R: Rules> {
    #[serde(flatten)]
    pub setup: R::Setup,
    #[serde(flatten)]
    pub options: GameOptions,
}

impl<R: Rules> Documented for NewGame<R> {
    fn publish(schemas: &mut Schemas, scope: &Scope) -> Value {
        let parts = [schemas.shared::<ModeSetup>(scope), schemas.shared::<GameOptions>(scope)];
        schemas.merged(&format!("{}NewGame", scope.prefix), &parts)
    }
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
}

impl Default for GameOptions {
    fn default() -> Self {
        Self { seed: None, ranked: true, rules_version: None }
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
pub(super) struct ActionQuery {
    /// Refuses the action as `stale_version` unless the game is at this version.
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

impl From<HistoryQuery> for games::HistoryQuery {
    fn from(HistoryQuery { after_version, order, views, paging }: HistoryQuery) -> Self {
        let order = match order {
            Order::Oldest => games::Order::Oldest,
            Order::Newest => games::Order::Newest,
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
    pub fn filter(&self) -> games::GameFilter<'_> {
        games::GameFilter {
            mode: self.mode.as_deref(),
            status: self.status.map(Into::into),
            your_turn: self.your_turn,
            order: match self.order {
                GameOrder::LastPlayed => games::GameOrder::LastPlayed,
                GameOrder::Deadline => games::GameOrder::Deadline,
            },
        }
    }
}
