//! A tiny mode for what the real ones cannot show: two rules versions, a menu that follows the
//! state, and computer seats that misbehave.
//!
//! Seats take turns to remove stones from a pile, and whoever takes the last wins. `Pile<1>` is the
//! mode as an older binary has it, and `Pile<2>` as a newer one does.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{
    self, BotTurn, Bots, Controller, Dice, Events, Example, Mode, Multiplayer, Outcome,
    Presentation, Rules, RulesVersion, Seat, Thousandths, Verdict,
};

const STONES: u8 = 30;
/// From this version on, a seat may take three stones rather than two.
const BIGGER_HANDS: RulesVersion = RulesVersion(2);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pile<const NEWEST: u32> {
    // As a state would be that gained this field with its second version.
    #[serde(default, skip_serializing_if = "is_first")]
    rules: RulesVersion,
    stones: u8,
    turn: Seat,
    winner: Option<Seat>,
    panics_on_time_out: bool,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_first(version: &RulesVersion) -> bool {
    *version == RulesVersion::FIRST
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub(crate) struct Setup {
    rival: Rival,
    rival_opens: bool,
    panics_on_time_out: bool,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
enum Rival {
    Human,
    #[default]
    Greedy,
    /// Does nothing with its turn.
    Idle,
    /// Tries an illegal move for as long as it may.
    Stubborn,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Action {
    Take {
        #[schema(minimum = 1, maximum = 9)]
        stones: u8,
    },
    Quit,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Left {
    pub stones: u8,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("That is too many stones.")]
pub(crate) struct TooMany;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Computers;

impl engine::Setup for Setup {
    const MULTIPLAYER: bool = true;

    fn examples() -> Vec<Example> {
        vec![
            Example::new("solo", "Against the computer", "{}"),
            Example::new("second", "The computer opens", r#"{"rival_opens":true}"#),
            Example::new("friend", "Against a friend", r#"{"rival":"human"}"#),
        ]
    }

    fn controllers(&self) -> Vec<Controller> {
        let rival = match self.rival {
            Rival::Human => Controller::Human,
            computer => Controller::Bot(computer.into()),
        };
        vec![Controller::Human, rival]
    }

    fn terms(&self) -> Multiplayer {
        Multiplayer { listed: false, turn_seconds: 5, rated: false }
    }
}

impl engine::Refusal for TooMany {
    const CODES: &'static [&'static str] = &["too_many"];

    fn code(&self) -> &'static str {
        "too_many"
    }
}

impl<const N: u32> Pile<N> {
    fn most(&self) -> u8 {
        self.stones.min(if self.rules >= BIGGER_HANDS { 3 } else { 2 })
    }
}

impl<const NEWEST: u32> Rules for Pile<NEWEST> {
    const NAME: &'static str = "pile";
    const RULES_VERSION: RulesVersion = RulesVersion(NEWEST);
    const QUIT: Action = Action::Quit;

    type Setup = Setup;
    type Action = Action;
    type View = Left;
    type Event = Left;
    type Stats = Left;
    type Refusal = TooMany;

    fn start(setup: &Setup, rules: RulesVersion, _: &mut Dice) -> Self {
        Self {
            rules,
            stones: STONES,
            turn: Seat(setup.rival_opens.into()),
            winner: None,
            panics_on_time_out: setup.panics_on_time_out,
        }
    }

    fn to_act(&self) -> Option<Seat> {
        self.winner.is_none().then_some(self.turn)
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        (1..=self.most()).map(|stones| Action::Take { stones })
    }

    fn on_time_out(&self, _: Seat) -> Option<Action> {
        assert!(!self.panics_on_time_out, "as the setup asked");
        None
    }

    fn check(&self, _: Seat, action: &Action) -> Result<(), TooMany> {
        match *action {
            Action::Take { stones } if stones > self.most() => Err(TooMany),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: &mut Dice, events: &mut Events<Left>) {
        self.turn = Seat(1 - seat.0);
        let Action::Take { stones } = action else {
            self.winner = Some(self.turn);
            return;
        };
        self.stones -= stones;
        self.winner = (self.stones == 0).then_some(seat);
        events.announce(self.view(seat));
    }

    fn view(&self, _: Seat) -> Left {
        Left { stones: self.stones }
    }

    fn verdict(&self, seat: Seat) -> Option<Verdict<Left>> {
        let outcome = if self.winner? == seat { Outcome::Win } else { Outcome::Loss };
        Some(Verdict { outcome, score: Thousandths::ZERO, stats: self.view(seat) })
    }

    fn end_reason(&self) -> Option<&'static str> {
        self.winner.map(|_| "decided")
    }
}

impl<const N: u32> Bots<Pile<N>> for Computers {
    fn play_turn(&mut self, name: &str, turn: &mut BotTurn<'_, Pile<N>>, _: &mut Dice) {
        match name {
            "Greedy" => _ = (1..=9).rev().any(|stones| turn.attempt(Action::Take { stones })),
            "Stubborn" => while turn.is_on() && !turn.attempt(Action::Take { stones: 9 }) {},
            _ => {}
        }
    }
}

impl<const N: u32> Presentation for Pile<N> {
    const TITLE: &'static str = "Pile";
    const DESCRIPTION: &'static str = "Take the last stone.";
    const ACTION_EXAMPLES: &'static [Example] = &[
        Example::new("take", "Take a stone", r#"{"type":"take","stones":1}"#),
        Example::new("quit", "Give up", r#"{"type":"quit"}"#),
    ];
}

impl<const N: u32> Mode for Pile<N> {
    type Bots = Computers;
}
