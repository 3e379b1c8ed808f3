//! The choices that a game is created with.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Controller, Data, Example, Seat};

const SHORTEST_RATED_TURN_SECONDS: u32 = 30;

/// The choices that a game is created with, which are the body of `POST /v1/{mode}/games`.
///
/// It is a struct with `#[serde(default)]`. No field may be called `seed`, `ranked`,
/// `rules_version`, `challenge`, `daily` or `invite`, since the server adds those. With no item of this trait
/// overridden, it seats one person.
pub trait Setup: Data + Default + ToSchema {
    /// Whether any setup seats several people. That gives the mode a lobby and a way to join.
    const MULTIPLAYER: bool = false;
    /// The fields that do not affect the dice, which each player of a challenge may choose.
    const PERSONAL: &'static [&'static str] = &[];

    /// The computer players that one person can play a `rated` game against, each with its fixed rating.
    /// A setup that has any needs [`Setup::seating_creator_in`].
    const RATED_BOTS: &'static [(&'static str, u16)] = &[];

    /// Setups to offer in Swagger UI. The conformance suite and the golden games play each of them.
    #[must_use]
    fn examples() -> Vec<Example> {
        vec![Example::new("default", "The default setup", "{}")]
    }

    /// Fills in the defaults that depend on other fields.
    ///
    /// # Errors
    ///
    /// Refuses fields that do not go together.
    fn settle(self) -> Result<Self, InvalidSetup> {
        Ok(self)
    }

    /// Who plays each seat, of at most eight. The first `Human` is the creator, who has the first seat
    /// unless [`Setup::seating_creator_in`] has moved them.
    /// With more than one `Human`, the game waits until people have joined it.
    fn controllers(&self) -> Vec<Controller> {
        vec![Controller::Human]
    }

    /// The terms of the game, if it seats several people or is rated.
    fn terms(&self) -> Multiplayer {
        Multiplayer::default()
    }

    /// The setup of a rated game for two people. A mode that has one gets a queue, ratings and tournaments.
    #[must_use]
    fn for_queue(_turn_seconds: u32) -> Option<Self> {
        None
    }

    /// A setup from [`Setup::for_queue`], for a game of a tournament that moves no ratings.
    #[must_use]
    fn unrated(self) -> Self {
        self
    }

    /// Whether a new game with this setup may be `rated`. Saved games and files are never asked.
    ///
    /// # Errors
    ///
    /// Refuses what would let a host rig the game, such as a single round.
    fn check_rated(&self) -> Result<(), InvalidSetup> {
        Ok(())
    }

    /// This rated game against a computer, with its creator in the seat that the server has drawn: 0 or 1.
    #[must_use]
    fn seating_creator_in(self, _seat: Seat) -> Self {
        self
    }

    /// Whether a solo game with this setup counts on the leaderboards.
    fn is_standard(&self) -> bool {
        true
    }
}

/// What the server derives from a [`Setup`].
pub(crate) trait SetupExt: Setup {
    fn has_queue() -> bool {
        Self::for_queue(Multiplayer::default().turn_seconds).is_some()
    }

    /// A challenge's games are solo, so the default or one of the examples must be.
    fn has_challenges() -> bool {
        let examples = Self::examples().into_iter();
        let examples = examples.filter_map(|example| serde_json::from_str(&example.json).ok());
        examples.chain([Self::default()]).any(|setup: Self| setup.multiplayer().is_none())
    }

    /// The daily game has the default setup.
    fn has_daily_game() -> bool {
        Self::default().multiplayer().is_none()
    }

    /// Fails for a rated game that is not a fair test. Any other passes.
    fn require_fair_if_rated(&self) -> Result<(), InvalidSetup> {
        match self.multiplayer().filter(|terms| terms.rated) {
            Some(terms) if terms.turn_seconds < SHORTEST_RATED_TURN_SECONDS => Err(InvalidSetup {
                field: "turn_seconds",
                needs: "to be at least 30 in a rated game",
            }),
            Some(_) => self.check_rated(),
            None => Ok(()),
        }
    }

    /// Whether it is a rated game of one person against a computer.
    fn is_rated_solo(&self) -> bool {
        self.terms().rated && self.people() == 1
    }

    /// Whether a request for the one could have made a game with the other.
    fn matches_whatever_the_seat(&self, other: &Self) -> bool {
        let seated_first = |setup: &Self| setup.clone().seating_creator_in(Seat::FIRST);
        if self.is_rated_solo() { seated_first(self) == seated_first(other) } else { self == other }
    }

    fn people(&self) -> usize {
        self.controllers().into_iter().filter(|&seat| seat == Controller::Human).count()
    }

    /// The terms of a game that has a turn clock: one between people, or a rated one.
    fn multiplayer(&self) -> Option<Multiplayer> {
        Some(self.terms()).filter(|terms| terms.rated || self.people() > 1)
    }
}

impl<S: Setup> SetupExt for S {}

/// A ready setup for one person, with nothing to choose.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = Setup, description = "There is nothing to choose.")]
#[non_exhaustive]
pub struct Solo {}

impl Setup for Solo {}

/// The terms of a game between people.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Multiplayer {
    /// Whether the lobby shows the game while it waits. The default is false.
    pub listed: bool,
    /// How long a person has for a turn. The default is a day.
    pub turn_seconds: u32,
    /// Whether the game moves ratings. It must then give at least 30 seconds a turn, and seat two people, or one
    /// and one of [`Setup::RATED_BOTS`].
    pub rated: bool,
}

impl Default for Multiplayer {
    fn default() -> Self {
        Self { listed: false, turn_seconds: 24 * 60 * 60, rated: false }
    }
}

/// Fields of a setup that do not go together. The player is told "`field` needs `needs`."
#[derive(Debug, PartialEq)]
pub struct InvalidSetup {
    /// The field that is at fault.
    pub field: &'static str,
    /// What it needs, such as "a single opponent".
    pub needs: &'static str,
}
