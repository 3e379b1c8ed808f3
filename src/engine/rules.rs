//! The contract between a mode and everything that hosts it.

use std::fmt::{Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::{Bots, Controller, Dice, Drawing, Events, Guide, Seat, Verdict};

/// Plain data that can be saved and read back.
pub(crate) trait Data:
    Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T> Data for T where
    T: Debug + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

/// A mode's rules, implemented by its state. Only views and a seat's own events leave it.
///
/// The ranges in the schemas of `Setup` and `Action` are enforced before the rules see a value.
pub(crate) trait Rules: Data {
    /// The mode's name in routes and in the database.
    const NAME: &'static str;
    /// Raised by any change to the game that a seed, a setup and a list of actions give.
    const RULES_VERSION: u32;
    /// What the leaderboard ranks by unless asked otherwise: `score` or a field of `Stats`.
    const DEFAULT_METRIC: &'static str = "score";
    /// The one action that may be taken out of turn.
    const QUIT: Self::Action;
    /// What the server plays for a person whose time is up. Only a mode that has it can seat several.
    const END_TURN: Option<Self::Action> = None;
    /// Every action but `QUIT`, in the order in which they are listed, amounts at their defaults.
    const MENU: &'static [Self::Action];

    type Setup: Setup;
    type Action: Data + ToSchema;
    type View: Debug + PartialEq + Serialize + ToSchema + Send;
    type Event: Data + ToSchema;
    /// A struct of numbers. Each field is a leaderboard metric.
    type Stats: Data + Default + ToSchema;
    type Refusal: Refusal;

    fn start(setup: &Self::Setup, dice: &mut Dice) -> Self;

    /// The seat that the game waits for, until it is over.
    fn to_act(&self) -> Option<Seat>;

    /// Whether `seat` may take `action`, given that it is its turn or the action is `QUIT`.
    /// The answer must not depend on anything that the seat cannot see.
    fn check(&self, seat: Seat, action: &Self::Action) -> Result<(), Self::Refusal>;

    /// Carries out an action that passed [`Rules::check`].
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        dice: &mut Dice,
        events: &mut Events<Self::Event>,
    );

    fn view(&self, seat: Seat) -> Self::View;

    /// The seat's result, from the moment that it is settled: at the latest, when the game ends.
    fn verdict(&self, seat: Seat) -> Option<Verdict<Self::Stats>>;

    /// Why the game ended, once it has.
    fn end_reason(&self) -> Option<&'static str>;
}

/// The choices that a game is created with.
pub(crate) trait Setup: Data + Default + ToSchema {
    /// Fills in the defaults that depend on other fields, or refuses fields that do not go together.
    fn settle(self) -> Result<Self, InvalidSetup> {
        Ok(self)
    }

    /// The terms of a game between people. `None` for a game that one person plays.
    fn company(&self) -> Option<Company> {
        None
    }

    /// Who plays each seat. The first is the creator.
    fn controllers(&self) -> Vec<Controller> {
        vec![Controller::Human]
    }

    /// Whether results under this setup are comparable enough to be ranked.
    fn is_standard(&self) -> bool {
        true
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Company {
    /// Whether the lobby shows the game while it waits.
    pub listed: bool,
    pub turn_seconds: u32,
}

/// A field that was given without what it needs.
#[derive(Debug, PartialEq)]
pub(crate) struct InvalidSetup {
    pub field: &'static str,
    pub needs: &'static str,
}

/// Why the rules turn an action down: a sentence for the player, and a code for programs.
pub(crate) trait Refusal: Debug + Display + PartialEq + Send {
    /// Every code that [`Refusal::code`] can give.
    const CODES: &'static [&'static str];

    fn code(&self) -> &'static str;
}

/// Rules that are ready to be hosted: explained, drawn, and paired with their computer players.
pub(crate) trait Mode: Rules + Guide + Drawing {
    type Bots: Bots<Self>;
}
