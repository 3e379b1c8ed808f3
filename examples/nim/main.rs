//! Nim, with a screen, styles and words of its own: `cargo run --example nim`.

use std::process::ExitCode;

use serde::{Deserialize, Serialize};
use tablero::engine::{BrowserFile, Dice, Events, Illegal, Mode, NoStats, Players, Presentation};
use tablero::engine::{RandomBot, Rules, RulesVersion, Seat, Verdict};
use utoipa::ToSchema;

fn main() -> ExitCode {
    tablero::Server::new().host::<Nim>().run()
}

/// The whole game. Nothing in it is hidden, so it is also the view.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
struct Nim {
    /// How many stones each heap has left.
    heaps: [u8; 3],
    turn: Seat,
    winner: Option<Seat>,
}

/// A move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Action {
    Take {
        #[schema(maximum = 2)]
        heap: usize,
        #[schema(minimum = 1, maximum = 5)]
        stones: u8,
    },
    Quit,
}

/// Something that happened.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Event {
    Took { seat: Seat, heap: usize, stones: u8 },
}

impl Rules for Nim {
    const NAME: &'static str = "nim";
    const QUIT: Action = Action::Quit;

    type Setup = Players<2, 2>;
    type Action = Action;
    type View = Self;
    type Event = Event;
    type Stats = NoStats;
    type Refusal = Illegal;

    fn start(_: &Self::Setup, _: RulesVersion, _: &mut Dice) -> Self {
        Self { heaps: [3, 4, 5], turn: Seat::FIRST, winner: None }
    }

    fn to_act(&self) -> Option<Seat> {
        self.winner.is_none().then_some(self.turn)
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        let heaps = self.heaps.into_iter().enumerate();
        heaps.flat_map(|(heap, size)| (1..=size).map(move |stones| Action::Take { heap, stones }))
    }

    fn check(&self, _: Seat, action: &Action) -> Result<(), Illegal> {
        match *action {
            Action::Take { heap, stones } if stones > self.heaps[heap] => {
                Err(Illegal("That heap has too few stones."))
            }
            _ => Ok(()),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: &mut Dice, events: &mut Events<Event>) {
        let &Action::Take { heap, stones } = action else {
            self.winner = Some(seat.next(2));
            return;
        };
        self.heaps[heap] -= stones;
        events.announce(Event::Took { seat, heap, stones });
        self.winner = (self.heaps == [0; 3]).then_some(seat);
        self.turn = seat.next(2);
    }

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }

    fn verdict(&self, seat: Seat) -> Option<Verdict<NoStats>> {
        self.winner.map(|winner| Verdict::of(seat, Some(winner)))
    }
}

impl Presentation for Nim {
    const TITLE: &'static str = "Nim";
    const DESCRIPTION: &'static str = "Take stones from one heap. Whoever takes the last one wins.";
    const BROWSER_FILES: &'static [BrowserFile] = &[
        BrowserFile::new("screen.js", include_bytes!("screen.js")),
        BrowserFile::new("style.css", include_bytes!("style.css")),
        BrowserFile::new("words.js", include_bytes!("words.js")),
    ];
}

impl Mode for Nim {
    type Bots = RandomBot;
}
