//! The choices that a game is created with.

use utoipa::ToSchema;

use super::Controller;
use super::data::Data;

/// A struct of choices, each with a default.
pub(crate) trait Setup: Data + Default + ToSchema {
    /// The fields that leave the dice alone, which each player of a challenge may choose.
    const PERSONAL: &'static [&'static str] = &[];

    /// Fills in the defaults that depend on other fields, or refuses fields that do not go together.
    fn settle(self) -> Result<Self, InvalidSetup> {
        Ok(self)
    }

    /// Who plays each seat, of at most eight. The first is the creator's.
    fn controllers(&self) -> Vec<Controller> {
        vec![Controller::Human]
    }

    /// How the game is held if it seats several people.
    fn terms(&self) -> Multiplayer {
        Multiplayer::default()
    }

    /// The rated game for two that a queue gives. A mode that has one gets a queue and ratings.
    fn for_queue(_turn_seconds: u32) -> Option<Self> {
        None
    }

    /// Whether results under this setup are comparable enough to be ranked.
    fn is_standard(&self) -> bool {
        true
    }

    /// Modes leave it as it is.
    fn has_queue() -> bool {
        Self::for_queue(Multiplayer::default().turn_seconds).is_some()
    }

    /// The terms of a game between people, or `None` where one person plays. Modes leave it as it is.
    fn multiplayer(&self) -> Option<Multiplayer> {
        let people = self.controllers().into_iter().filter(|&seat| seat == Controller::Human);
        (people.count() > 1).then(|| self.terms())
    }
}

/// The terms of a game between people.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Multiplayer {
    /// Whether the lobby shows the game while it waits.
    pub listed: bool,
    pub turn_seconds: u32,
    /// Whether it moves the ratings of its people, of whom there must then be two, and no computer.
    pub rated: bool,
}

impl Default for Multiplayer {
    fn default() -> Self {
        Self { listed: false, turn_seconds: 24 * 60 * 60, rated: false }
    }
}

/// A field that was given without what it needs.
#[derive(Debug, PartialEq)]
pub(crate) struct InvalidSetup {
    pub field: &'static str,
    pub needs: &'static str,
}
