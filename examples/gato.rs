//! Gato, which is tic-tac-toe, on a server of its own: `cargo run --example gato`.

use std::process::ExitCode;

use serde::{Deserialize, Serialize};
use tablero::engine::{Dice, Events, Illegal, Mode, Names, NoStats, Players, Presentation};
use tablero::engine::{RandomBot, Rules, RulesVersion, Seat, Verdict};
use utoipa::ToSchema;

fn main() -> ExitCode {
    tablero::Server::new().host::<Gato>().run()
}

/// The whole game. Nothing in it is hidden, so it is also the view.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
struct Gato {
    /// Rows from the top, each cell with the seat that marked it.
    cells: [[Option<Seat>; 3]; 3],
    turn: Seat,
    winner: Option<Seat>,
}

/// A move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Action {
    Place {
        #[schema(maximum = 2)]
        row: usize,
        #[schema(maximum = 2)]
        column: usize,
    },
    Quit,
}

/// Something that happened.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Event {
    Placed { seat: Seat, row: usize, column: usize },
}

impl Rules for Gato {
    const NAME: &'static str = "gato";
    const QUIT: Action = Action::Quit;

    type Setup = Players<2, 2>;
    type Action = Action;
    type View = Self;
    type Event = Event;
    type Stats = NoStats;
    type Refusal = Illegal;

    fn start(_: &Self::Setup, _: RulesVersion, _: &mut Dice) -> Self {
        Self { cells: Default::default(), turn: Seat::FIRST, winner: None }
    }

    fn to_act(&self) -> Option<Seat> {
        let has_room = self.cells.as_flattened().contains(&None);
        (has_room && self.winner.is_none()).then_some(self.turn)
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        (0..3).flat_map(|row| (0..3).map(move |column| Action::Place { row, column }))
    }

    fn check(&self, _: Seat, action: &Action) -> Result<(), Illegal> {
        let &Action::Place { row, column } = action else { return Ok(()) };
        self.cells[row][column].map_or(Ok(()), |_| Err(Illegal("That cell is taken.")))
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: &mut Dice, events: &mut Events<Event>) {
        let &Action::Place { row, column } = action else {
            self.winner = Some(seat.next(2));
            return;
        };
        self.cells[row][column] = Some(seat);
        events.announce(Event::Placed { seat, row, column });
        let own = |row: usize, column: usize| self.cells[row][column] == Some(seat);
        let has_line = (0..3).all(|i| own(row, i))
            || (0..3).all(|i| own(i, column))
            || (0..3).all(|i| own(i, i))
            || (0..3).all(|i| own(i, 2 - i));
        self.winner = has_line.then_some(seat);
        self.turn = seat.next(2);
    }

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }

    fn verdict(&self, seat: Seat) -> Option<Verdict<NoStats>> {
        self.to_act().is_none().then(|| Verdict::of(seat, self.winner))
    }
}

impl Presentation for Gato {
    const TITLE: &'static str = "Gato";
    const DESCRIPTION: &'static str = "Take turns to mark a cell. Three in a line win.";

    fn draw(view: &Self, names: Names<'_>) -> Vec<String> {
        let mark = |cell: Option<Seat>| cell.map_or(".", |seat| ["X", "O"][seat.index()]);
        let rows = (0..).zip(view.cells).map(|(n, row)| format!("{n} {}", row.map(mark).join(" ")));
        let legend = format!("X is {}, O is {}.", names(Seat(0)), names(Seat(1)));
        ["  0 1 2".to_owned()].into_iter().chain(rows).chain([legend]).collect()
    }
}

impl Mode for Gato {
    type Bots = RandomBot;
}

#[test]
fn it_keeps_the_contract_of_the_rules() {
    tablero::testing::conform::<Gato>();
}
