//! Challenges as clients see them.

use jiff::civil::Date;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::routes::accounts::Player;
use crate::http::routes::paging::PageItem;
use crate::http::routes::rankings::BoardPage;
use crate::http::text::{Drawable, paragraphs};
use crate::schema::placeholders::{ModeName, ModeSetup};
use crate::schema::{Schemas, Scope};
use crate::service::challenges;
use crate::time::Time;

/// Solo games that everyone plays on the same secret dice.
#[derive(Serialize, ToSchema)]
pub(super) struct Challenge {
    id: Uuid,
    #[schema(value_type = ModeName)]
    mode: String,
    name: String,
    /// Null for a daily game, and if they are erased or suspended.
    #[schema(required)]
    maker: Option<Player>,
    /// Null unless it is a daily game.
    #[schema(required, value_type = Option<String>, format = Date)]
    date: Option<Date>,
    /// How many games each player gets.
    games: usize,
    rules_version: i64,
    #[schema(value_type = ModeSetup)]
    setup: Box<RawValue>,
    /// What its board totals.
    metric: String,
    /// The ids of the only players who may play. Null if anyone may.
    #[schema(required)]
    entrants: Option<Vec<Uuid>>,
    /// Whether its maker can read and replay its games once it has closed. Tell players before they start.
    maker_can_replay: bool,
    created_at: Time,
    opens_at: Time,
    closes_at: Time,
    closed: bool,
    /// The SHA-256 of each game's seed, in order.
    seed_sha256: Vec<String>,
    /// Null until it has closed.
    #[schema(required)]
    seeds: Option<Vec<String>>,
}

/// A challenge, and each player's total over the games that they finished in time.
#[derive(Serialize, ToSchema)]
pub(super) struct ChallengeBoard {
    #[serde(flatten)]
    challenge: Challenge,
    #[serde(flatten)]
    page: BoardPage,
}

/// A challenge that you made or played in.
#[derive(Serialize, ToSchema)]
pub(in crate::http::routes) struct OwnChallenge {
    #[serde(flatten)]
    challenge: Challenge,
    /// How many of its games you have started.
    played: i64,
    /// How many of those are finished.
    finished: i64,
    /// How many were finished in time.
    counted: i64,
}

impl From<challenges::OwnChallenge> for OwnChallenge {
    fn from(
        challenges::OwnChallenge { challenge, played, finished, counted }: challenges::OwnChallenge,
    ) -> Self {
        Self { challenge: challenge.into(), played, finished, counted }
    }
}

impl PageItem for OwnChallenge {
    const PAGE: &'static str = "OwnChallenges";

    fn publish_item(schemas: &mut Schemas, _: &Scope) -> Value {
        schemas.of_any_mode::<Self>()
    }
}

impl From<challenges::Challenge> for Challenge {
    fn from(challenge: challenges::Challenge) -> Self {
        Self {
            id: challenge.id,
            mode: challenge.mode,
            name: challenge.name,
            maker: challenge.maker.map(Into::into),
            date: challenge.day,
            games: challenge.seed_sha256.len(),
            rules_version: challenge.rules_version,
            setup: challenge.setup,
            metric: challenge.metric,
            entrants: challenge.entrants.map(Vec::from_iter),
            maker_can_replay: challenge.is_reviewable,
            created_at: challenge.created_at,
            opens_at: challenge.opens_at,
            closes_at: challenge.closes_at,
            closed: challenge.seeds.is_some(),
            seed_sha256: challenge.seed_sha256,
            seeds: challenge.seeds,
        }
    }
}

impl From<challenges::ChallengeBoard> for ChallengeBoard {
    fn from(challenges::ChallengeBoard { challenge, board }: challenges::ChallengeBoard) -> Self {
        Self { challenge: challenge.into(), page: board.into() }
    }
}

impl Drawable for ChallengeBoard {
    fn draw(&self) -> String {
        let Challenge { id, mode, name, games, metric, opens_at, closes_at, closed, seeds, .. } =
            &self.challenge;
        let mut heading = vec![
            name.clone(),
            format!("Total {metric} in {mode}. Games for each player: {games}."),
        ];
        if *closed {
            heading.push(format!("It closed at {closes_at}. Its seeds:"));
            heading.extend(seeds.iter().flatten().map(|seed| format!("  {seed}")));
        } else {
            heading.push(format!("It opens at {opens_at}."));
            if self.challenge.maker_can_replay {
                heading.push(
                    "Its maker sees your results, and can replay your games once it has closed."
                        .to_owned(),
                );
            }
            heading.push(format!("It closes at {closes_at}. To play, create a game with"));
            heading.push(format!(r#"  -d '{{"challenge":"{id}"}}'"#));
        }
        paragraphs([heading].into_iter().chain(self.page.paragraphs()))
    }
}
