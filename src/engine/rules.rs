//! The contract between a mode and everything that hosts it.

use std::fmt::{Debug, Display};

use serde::Serialize;
use utoipa::ToSchema;

use super::data::Data;
use super::{Dice, Events, Figures, Outcome, RulesVersion, Seat, Setup, Verdict};

/// A mode's rules, implemented by its state. Only views and a seat's own events leave it.
///
/// The ranges in the schemas of `Setup` and `Action` are enforced before the rules see a value.
pub(crate) trait Rules: Data {
    /// The mode's name in routes and in the database.
    const NAME: &'static str;
    /// The newest version. It is raised by any change to the game that a seed, a setup and a list of
    /// actions give, and every older one must go on giving what it gave.
    const RULES_VERSION: RulesVersion = RulesVersion::FIRST;
    /// What the leaderboard ranks by unless asked otherwise: `score` or a field of `Stats`.
    const DEFAULT_METRIC: &'static str = "score";
    /// Fields of `Stats` that say what is left at the end, which quitting at once would make perfect.
    /// On a `proven` board they count 0 for a game that was quit.
    const LEFT_AT_THE_END: &'static [&'static str] = &[];
    /// Leaderboard metrics beside `Stats`, which no game shows.
    const FEATS: &'static [Feat<Self>] = &[];
    /// Whether any setup seats several people, which gives the mode a lobby and a way to join.
    const MULTIPLAYER: bool = false;
    /// The one action that may be taken out of turn. A seat that is still in the game is never refused it.
    const QUIT: Self::Action;

    type Setup: Setup;
    /// An enum whose variants are told apart by a `type` field.
    type Action: Data + ToSchema;
    type View: Debug + PartialEq + Serialize + ToSchema + Send;
    type Event: Data + ToSchema;
    /// A struct of numbers. Each field is a leaderboard metric.
    type Stats: Data + Default + ToSchema;
    type Refusal: Refusal;

    /// A new game. Where versions play differently, the state keeps what it needs of `version`.
    fn start(setup: &Self::Setup, version: RulesVersion, dice: &mut Dice) -> Self;

    /// The seat that the game waits for, until it is over.
    fn to_act(&self) -> Option<Seat>;

    /// What the seat that is to act might do, in the order in which it is listed, with amounts at
    /// their defaults and without `QUIT`. Whatever [`Rules::check`] refuses is then left out.
    fn menu(&self, seat: Seat) -> impl IntoIterator<Item = Self::Action>;

    /// What the server plays for a person whose time is up. With none that is legal, it quits for them.
    fn on_time_out(&self, _seat: Seat) -> Option<Self::Action> {
        None
    }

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

    /// Whether the seat has been put out of the game, as everyone may know.
    fn is_out(&self, seat: Seat) -> bool {
        self.verdict(seat).is_some_and(|verdict| verdict.outcome == Outcome::Loss)
    }

    /// Why the game ended, exactly when no seat is to act. The word `cancelled` is the server's own.
    fn end_reason(&self) -> Option<&'static str>;
}

/// A metric that is counted from the state when a seat's result is settled.
pub(crate) struct Feat<R> {
    pub name: &'static str,
    pub count: fn(&R, Seat) -> u32,
}

/// Why the rules turn an action down: a sentence for the player, and a code for programs.
pub(crate) trait Refusal: Debug + Display + PartialEq + Send {
    /// Every code that [`Refusal::code`] can give.
    const CODES: &'static [&'static str];

    fn code(&self) -> &'static str;

    fn figures(&self) -> Option<Figures> {
        None
    }
}
