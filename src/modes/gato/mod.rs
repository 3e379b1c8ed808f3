//! Gato: tic-tac-toe for two people. It is the mode to copy, and only the conformance tests host it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{
    self, Controller, Dice, Drawing, Events, Example, Guide, Mode, Multiplayer, Names, NoBots,
    Outcome, Rules, RulesVersion, Seat, Thousandths, Verdict,
};

type Cells = [[Option<Seat>; 3]; 3];

/// The whole game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gato {
    cells: Cells,
    turn: Seat,
    end: Option<End>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum End {
    Line(Seat),
    Quit(Seat),
    Full,
}

/// How the game is held.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub(crate) struct Setup {
    /// Whether the lobby shows the game.
    listed: bool,
    /// How long a person has for a turn.
    #[schema(minimum = 5, maximum = 604_800)]
    turn_seconds: u32,
}

impl Default for Setup {
    fn default() -> Self {
        let Multiplayer { listed, turn_seconds, .. } = Multiplayer::default();
        Self { listed, turn_seconds }
    }
}

impl engine::Setup for Setup {
    fn controllers(&self) -> Vec<Controller> {
        vec![Controller::Human; 2]
    }

    fn terms(&self) -> Multiplayer {
        Multiplayer { listed: self.listed, turn_seconds: self.turn_seconds, rated: false }
    }
}

/// A move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Action {
    /// Marks an empty cell.
    Place {
        /// From the top.
        #[schema(minimum = 0, maximum = 2)]
        row: u8,
        /// From the left.
        #[schema(minimum = 0, maximum = 2)]
        column: u8,
    },
    /// Gives the game up.
    Quit,
}

/// Something that happened.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    /// A seat marked a cell.
    Placed { seat: Seat, row: u8, column: u8 },
    /// A seat gave up.
    Quit { seat: Seat },
}

/// The board, which both seats see whole.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub(crate) struct View {
    /// Rows from the top, each cell with the seat that marked it.
    cells: Vec<Vec<Option<Seat>>>,
}

/// What a seat did.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Stats {
    /// Cells marked.
    marks: u32,
}

/// Why a move is turned down.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("That cell is taken.")]
    CellTaken,
}

impl engine::Refusal for Refusal {
    const CODES: &'static [&'static str] = &["cell_taken"];

    fn code(&self) -> &'static str {
        match self {
            Self::CellTaken => "cell_taken",
        }
    }
}

fn other(seat: Seat) -> Seat {
    Seat(1 - seat.0)
}

impl Gato {
    fn has_line(&self, seat: Seat) -> bool {
        let own = |row: usize, column: usize| self.cells[row][column] == Some(seat);
        (0..3).any(|i| (0..3).all(|j| own(i, j)) || (0..3).all(|j| own(j, i)))
            || (0..3).all(|i| own(i, i))
            || (0..3).all(|i| own(i, 2 - i))
    }
}

impl Rules for Gato {
    const NAME: &'static str = "gato";
    const MULTIPLAYER: bool = true;
    const QUIT: Action = Action::Quit;

    type Setup = Setup;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Stats = Stats;
    type Refusal = Refusal;

    fn start(_: &Setup, _: RulesVersion, _: &mut Dice) -> Self {
        Self { cells: Cells::default(), turn: Seat::FIRST, end: None }
    }

    fn to_act(&self) -> Option<Seat> {
        self.end.is_none().then_some(self.turn)
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        (0..3).flat_map(|row| (0..3).map(move |column| Action::Place { row, column }))
    }

    fn check(&self, _: Seat, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Place { row, column }
                if self.cells[usize::from(row)][usize::from(column)].is_some() =>
            {
                Err(Refusal::CellTaken)
            }
            _ => Ok(()),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: &mut Dice, events: &mut Events<Event>) {
        match *action {
            Action::Place { row, column } => {
                self.cells[usize::from(row)][usize::from(column)] = Some(seat);
                events.announce(Event::Placed { seat, row, column });
                self.turn = other(seat);
                if self.has_line(seat) {
                    self.end = Some(End::Line(seat));
                } else if self.cells.iter().flatten().all(Option::is_some) {
                    self.end = Some(End::Full);
                }
            }
            Action::Quit => {
                events.announce(Event::Quit { seat });
                self.end = Some(End::Quit(seat));
            }
        }
    }

    fn view(&self, _: Seat) -> View {
        View { cells: self.cells.iter().map(|row| row.to_vec()).collect() }
    }

    fn verdict(&self, seat: Seat) -> Option<Verdict<Stats>> {
        let winner = match self.end? {
            End::Line(winner) => Some(winner),
            End::Quit(quitter) => Some(other(quitter)),
            End::Full => None,
        };
        let (outcome, score) = match winner {
            Some(winner) if winner == seat => (Outcome::Win, Thousandths::whole(2)),
            Some(_) => (Outcome::Loss, Thousandths::whole(0)),
            None => (Outcome::Draw, Thousandths::whole(1)),
        };
        let marks = self.cells.iter().flatten().map(|&cell| u32::from(cell == Some(seat))).sum();
        Some(Verdict { outcome, score, stats: Stats { marks } })
    }

    fn end_reason(&self) -> Option<&'static str> {
        self.end.map(|end| match end {
            End::Line(_) => "line",
            End::Quit(_) => "quit",
            End::Full => "full",
        })
    }
}

impl Guide for Gato {
    const TITLE: &'static str = "Gato";
    const DESCRIPTION: &'static str = "Tic-tac-toe for two people.";
    const HOW_TO_PLAY: &'static str =
        "Have a friend `join`, then take turns to `place` a mark. Three in a line win.";
    const SETUP_EXAMPLES: &'static [Example] = &[
        Example::new("private", "A game by invitation", "{}"),
        Example::new("listed", "A game in the lobby", r#"{"listed":true,"turn_seconds":60}"#),
    ];
    const ACTION_EXAMPLES: &'static [Example] = &[
        Example::new("place", "Mark the centre", r#"{"type":"place","row":1,"column":1}"#),
        Example::new("quit", "Give up", r#"{"type":"quit"}"#),
    ];
}

impl Drawing for Gato {
    fn draw(view: &View, names: Names<'_>) -> Vec<String> {
        let symbol = |cell: &Option<Seat>| match cell {
            None => ".",
            Some(Seat::FIRST) => "X",
            Some(_) => "O",
        };
        let mut lines = vec!["  0 1 2".to_owned()];
        for (number, row) in view.cells.iter().enumerate() {
            lines
                .push(format!("{number} {}", row.iter().map(symbol).collect::<Vec<_>>().join(" ")));
        }
        lines.push(format!("X is {}, O is {}.", names(Seat(0)), names(Seat(1))));
        lines
    }

    fn progress(view: &View) -> String {
        format!("{} cells marked", view.cells.iter().flatten().flatten().count())
    }

    fn narrate(event: &Event, _: &View, names: Names<'_>) -> String {
        match *event {
            Event::Placed { seat, row, column } => {
                format!("{} marked row {row}, column {column}.", names(seat))
            }
            Event::Quit { seat } => format!("{} gave up.", names(seat)),
        }
    }
}

impl Mode for Gato {
    type Bots = NoBots;
}
