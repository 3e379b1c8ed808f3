//! The contract between a mode and everything that hosts it.

use std::fmt::Debug;

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Data, Dice, Events, Outcome, Refusal, RulesVersion, Seat, Setup, Thousandths, Verdict,
};

/// A mode's rules, implemented by the state of a game.
///
/// The state holds everything, hidden parts included, and is saved as JSON. It never reaches a
/// player: only a [view](Rules::view) does, and the events that are told to their seat.
pub trait Rules: Data {
    /// The mode's name in routes and in the database: lower-case letters and digits, a letter first.
    const NAME: &'static str;
    /// The action that gives the game up, and the only one that may be taken out of turn.
    /// [`Rules::check`] must allow it to any seat that is still in the game.
    const QUIT: Self::Action;
    /// The newest version of the rules. Raise it with any change to the game that a seed, a setup
    /// and a list of actions give. Saved games keep their version, so the old ones must stay playable.
    const RULES_VERSION: RulesVersion = RulesVersion::FIRST;
    /// What the leaderboard ranks by unless asked otherwise: `score`, `wins` or a field of `Stats`.
    const DEFAULT_METRIC: &'static str = "score";
    /// Fields of `Stats` that count what is left at the end, such as lives. Quitting at once would
    /// make them perfect, so a `proven` board counts them as 0 for a game that was quit.
    const LEFT_AT_THE_END: &'static [&'static str] = &[];
    /// Leaderboard metrics beside `Stats`, which no game shows.
    #[doc(hidden)]
    const FEATS: &'static [Feat<Self>] = &[];

    /// The choices that a game is created with, such as [`Solo`](super::Solo) or [`Players`](super::Players).
    type Setup: Setup;
    /// A move: an enum with `#[serde(tag = "type", rename_all = "snake_case")]`.
    ///
    /// Give each number its range, as in `#[schema(minimum = 0, maximum = 8)]`. The server refuses a
    /// value outside it before the rules see it.
    type Action: Data + ToSchema;
    /// What one seat sees of the state.
    type View: Debug + PartialEq + Serialize + ToSchema + Send;
    /// Something that happened: an enum that is tagged like `Action`.
    type Event: Data + ToSchema;
    /// A struct of numbers, each a leaderboard metric beside `score` and `wins`, or [`NoStats`](super::NoStats).
    type Stats: Data + Default + ToSchema;
    /// Why an action is refused, such as [`Illegal`](super::Illegal).
    type Refusal: Refusal;

    /// A new game. If the versions of the rules play differently, keep `version` in the state.
    fn start(setup: &Self::Setup, version: RulesVersion, dice: &mut Dice) -> Self;

    /// The seat whose turn it is, or `None` once the game is over.
    fn to_act(&self) -> Option<Seat>;

    /// The actions to offer to the seat whose turn it is, in order and without `QUIT`.
    ///
    /// Those that [`Rules::check`] refuses are left out, so it may list too many, but not too few.
    /// A number with a `default` in its schema is an amount, which the player may change. List it
    /// once, at a value that is legal whenever any is.
    fn menu(&self, seat: Seat) -> impl IntoIterator<Item = Self::Action>;

    /// Whether `seat` may take `action`. The game is not over, and either it is that seat's turn or
    /// the action is `QUIT`.
    ///
    /// # Errors
    ///
    /// Says why not. The answer must not depend on anything that is hidden from the seat.
    fn check(&self, seat: Seat, action: &Self::Action) -> Result<(), Self::Refusal>;

    /// Carries out an action that passed [`Rules::check`], and tells `events` what happened.
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        dice: &mut Dice,
        events: &mut Events<Self::Event>,
    );

    /// What `seat` may see now.
    fn view(&self, seat: Seat) -> Self::View;

    /// The seat's result once it is settled, which is when it quits or the game ends at the latest.
    /// It never changes afterwards, and at most one seat wins.
    fn verdict(&self, seat: Seat) -> Option<Verdict<Self::Stats>>;

    /// The score that the seat has gathered before its verdict, for a list of saves. It is shown to
    /// that seat, so it must not depend on anything that is hidden from it.
    fn score_so_far(&self, _seat: Seat) -> Option<Thousandths> {
        None
    }

    /// The score and the stats of a seat that has no verdict yet, if the people agree to a draw now. The
    /// default is its [score so far](Rules::score_so_far) or else a half, and the default stats.
    fn score_on_agreed_draw(&self, seat: Seat) -> (Thousandths, Self::Stats) {
        let Verdict { score, stats, .. } = Verdict::of(seat, None);
        (self.score_so_far(seat).unwrap_or(score), stats)
    }

    /// Why the game ended, as a word, and `None` until it has. The default is `finished`.
    /// The words `cancelled` and `agreed` are the server's own.
    fn end_reason(&self) -> Option<&'static str> {
        self.to_act().is_none().then_some("finished")
    }

    /// What the server plays for a person whose time is up. It quits for them if this gives no legal
    /// action, and in any case the third time running.
    fn on_time_out(&self, _seat: Seat) -> Option<Self::Action> {
        None
    }

    /// Whether the seat is out of the game, which everyone is shown. The default is that it has lost.
    fn is_out(&self, seat: Seat) -> bool {
        self.verdict(seat).is_some_and(|verdict| verdict.outcome == Outcome::Loss)
    }
}

/// A metric that is counted from the state when a seat's result is settled.
pub struct Feat<R> {
    pub(crate) name: &'static str,
    pub(crate) count: fn(&R, Seat) -> u32,
}
