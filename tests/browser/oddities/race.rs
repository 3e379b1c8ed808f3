//! A second mode with a lobby and a queue, for up to four seats.

use serde::{Deserialize, Serialize};
use tablero::engine::{Dice, Events, Illegal, Mode, NoStats, Players, Presentation};
use tablero::engine::{RandomBot, Rules, RulesVersion, Seat, Verdict};
use utoipa::ToSchema;

const FINISH: u8 = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Race {
    steps: u8,
    seats: usize,
    turn: Seat,
    winner: Option<Seat>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Step,
    Pass { to: Seat },
    Quit,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Stepped { seat: Seat },
}

impl Rules for Race {
    const NAME: &'static str = "race";
    const QUIT: Action = Action::Quit;

    type Setup = Players<2, 4>;
    type Action = Action;
    type View = Self;
    type Event = Event;
    type Stats = NoStats;
    type Refusal = Illegal;

    fn start(setup: &Self::Setup, _: RulesVersion, _: &mut Dice) -> Self {
        Self { steps: 0, seats: setup.seats(), turn: Seat::FIRST, winner: None }
    }

    fn to_act(&self) -> Option<Seat> {
        self.winner.is_none().then_some(self.turn)
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        [Action::Step].into_iter().chain(Seat::all(self.seats).map(|to| Action::Pass { to }))
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Illegal> {
        match *action {
            Action::Pass { to } if to == seat || to.index() >= self.seats => {
                Err(Illegal("Pass to a rival."))
            }
            _ => Ok(()),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, _: &mut Dice, events: &mut Events<Event>) {
        self.turn = seat.next(self.seats);
        if *action == Action::Quit {
            self.winner = Some(self.turn);
            return;
        }
        if let Action::Pass { to } = *action {
            self.turn = to;
            return;
        }
        self.steps += 1;
        events.announce(Event::Stepped { seat });
        self.winner = (self.steps == FINISH).then_some(seat);
    }

    fn view(&self, _: Seat) -> Self {
        self.clone()
    }

    fn verdict(&self, seat: Seat) -> Option<Verdict<NoStats>> {
        self.winner.map(|winner| Verdict::of(seat, Some(winner)))
    }
}

impl Presentation for Race {
    const TITLE: &'static str = "Race";
    const DESCRIPTION: &'static str = "Whoever takes the fifth step wins.";
}

impl Mode for Race {
    type Bots = RandomBot;
}
