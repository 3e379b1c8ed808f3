//! A race to five, which breaks the contract in whichever way the test chooses.
//!
//! Its types are named after the server's on purpose.

use std::cell::Cell;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{
    self, Controller, Dice, Events, Example, Mode, Names, NoStats, Presentation, RandomBot, Rules,
    RulesVersion, Seat, Verdict,
};

const GOAL: u8 = 5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    None,
    RefusedSetupExample,
    TwoPeopleAndNoLobby,
    EveryoneWins,
    LeaderHasWonUntilOvertaken,
    MenuForgetsAMove,
    UndocumentedCode,
    UnsavedField,
    ChanceFromOutside,
    QuitIsIgnored,
    DrawingPanics,
    ActionWithNoExample,
}

// A const parameter would compile every route again for each flaw.
thread_local! {
    pub(super) static FLAW: Cell<Flaw> = const { Cell::new(Flaw::None) };
    static GAMES_STARTED: Cell<u32> = const { Cell::new(0) };
}

fn has(flaw: Flaw) -> bool {
    FLAW.get() == flaw
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Race {
    steps: [u8; 2],
    turn: Seat,
    winner: Option<Seat>,
    weather: u32,
    #[serde(skip)]
    last_stride: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub(super) struct NewGame {}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Action {
    Run {
        #[schema(minimum = 1, maximum = 3)]
        steps: u8,
    },
    Rest,
    Quit,
}

#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub(super) struct Game {
    own: Position,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub(super) struct Position {
    steps: u8,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ModeView {
    Ran { seat: Seat, to: Position },
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("You cannot do that.")]
pub(super) struct Cannot;

impl engine::Refusal for Cannot {
    const CODES: &'static [&'static str] = &["cannot"];

    fn code(&self) -> &'static str {
        if has(Flaw::UndocumentedCode) { "must_not" } else { "cannot" }
    }
}

impl engine::Setup for NewGame {
    fn examples() -> Vec<Example> {
        vec![Example::new(
            "only",
            "",
            if has(Flaw::RefusedSetupExample) { r#"{"laps":2}"# } else { "{}" },
        )]
    }

    fn controllers(&self) -> Vec<Controller> {
        let rival = if has(Flaw::TwoPeopleAndNoLobby) {
            Controller::Human
        } else {
            Controller::Bot("random")
        };
        vec![Controller::Human, rival]
    }
}

impl Rules for Race {
    const NAME: &'static str = "race";
    const QUIT: Action = Action::Quit;

    type Setup = NewGame;
    type Action = Action;
    type View = Game;
    type Event = ModeView;
    type Stats = NoStats;
    type Refusal = Cannot;

    fn start(_: &NewGame, _: RulesVersion, dice: &mut Dice) -> Self {
        let started = GAMES_STARTED.replace(GAMES_STARTED.get() + 1);
        let weather = if has(Flaw::ChanceFromOutside) { started } else { dice.roll(1..=6) };
        Self { steps: [0; 2], turn: Seat::FIRST, winner: None, weather, last_stride: 0 }
    }

    fn to_act(&self) -> Option<Seat> {
        self.winner.is_none().then_some(self.turn)
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        let longest = if has(Flaw::MenuForgetsAMove) { 1 } else { 2 };
        (1..=longest).map(|steps| Action::Run { steps }).chain([Action::Rest])
    }

    fn check(&self, _: Seat, action: &Action) -> Result<(), Cannot> {
        match action {
            Action::Run { steps: 3.. } => Err(Cannot),
            Action::Rest if !has(Flaw::ActionWithNoExample) => Err(Cannot),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: &mut Dice, events: &mut Events<ModeView>) {
        match *action {
            Action::Run { steps } => {
                self.steps[seat.index()] += steps;
                self.last_stride = if has(Flaw::UnsavedField) { steps } else { 0 };
                self.winner = (self.steps[seat.index()] >= GOAL).then_some(seat);
                events.announce(ModeView::Ran { seat, to: self.view(seat).own });
            }
            Action::Quit if !has(Flaw::QuitIsIgnored) => self.winner = Some(seat.next(2)),
            Action::Quit | Action::Rest => {}
        }
        self.turn = seat.next(2);
    }

    fn view(&self, seat: Seat) -> Game {
        Game { own: Position { steps: self.steps[seat.index()] } }
    }

    fn verdict(&self, seat: Seat) -> Option<Verdict<NoStats>> {
        let leader = Seat((self.steps[1] > self.steps[0]).into());
        let winner = self.winner.or(has(Flaw::LeaderHasWonUntilOvertaken).then_some(leader))?;
        Some(Verdict::of(seat, Some(if has(Flaw::EveryoneWins) { seat } else { winner })))
    }
}

impl Presentation for Race {
    const TITLE: &'static str = "Race";
    const DESCRIPTION: &'static str = "Be the first to run five steps.";
    const ACTION_EXAMPLES: &'static [Example] = &[
        Example::new("run", "Run a step", r#"{"type":"run","steps":1}"#),
        Example::new("quit", "Give up", r#"{"type":"quit"}"#),
    ];

    fn draw(view: &Game, _: Names<'_>) -> Vec<String> {
        let mut track = vec!['.'; if has(Flaw::DrawingPanics) { GOAL } else { GOAL + 2 }.into()];
        track[usize::from(view.own.steps)] = '@';
        vec![track.into_iter().collect()]
    }
}

impl Mode for Race {
    type Bots = RandomBot;
}
