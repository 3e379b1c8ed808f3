//! Vecindad: two to four emperors fight on a fogged map until one is left.

mod action;
mod battle;
mod board;
mod briefing;
mod browser_files;
mod drawing;
mod economy;
mod empire;
mod ending;
mod event;
mod fog;
mod movement;
mod plaza;
mod presentation;
mod setup;
#[cfg(test)]
mod tests;
mod turn;
mod view;

use serde::{Deserialize, Serialize};

pub(crate) use self::action::{Action, Refusal};
pub(crate) use self::board::{Board, CITY_SITES, Cell, SIZE, Subtype};
pub(crate) use self::economy::{Item, MAX_MINES};
use self::empire::{Empire, Stats};
use self::ending::{Reason, Spectator};
pub(crate) use self::event::Event;
pub(crate) use self::plaza::{CROWNS_TO_WIN, PLAZA, PLAZA_ROUNDS};
pub(crate) use self::setup::{Ruler, STANDARD_ROUNDS, Setup, Variant};
pub(crate) use self::turn::LONGEST_ROLL;
use self::turn::Turn;
pub(crate) use self::view::{Layers, Rival, View};
use crate::engine::{
    Dice, Direction, Events, Feat, Position, Rules, RulesVersion, Seat, Thousandths, Verdict,
};

/// Vecindad: two to four emperors fight on a fogged map. It is the whole state of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Vecindad {
    board: Board,
    /// By seat.
    empires: Vec<Empire>,
    round: u16,
    max_rounds: u16,
    turn: Turn,
    spectator: Option<Spectator>,
    ended: Option<Reason>,
    /// By seat, in the plaza variant alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    crowns: Option<[u8; 2]>,
}

impl Vecindad {
    /// A new game with a seat for each ruler, up to the board's four cities.
    pub(crate) fn new(rulers: &[Ruler], max_rounds: u16, dice: &mut Dice) -> Self {
        let (board, cities) = board::generate(rulers.len(), dice);
        Self::seated(rulers, board, cities, max_rounds)
    }

    pub(crate) fn of_variant(
        variant: Variant,
        rulers: &[Ruler],
        max_rounds: u16,
        dice: &mut Dice,
    ) -> Self {
        match variant {
            Variant::Conquest => Self::new(rulers, max_rounds, dice),
            Variant::Plaza => Self::on_the_plaza(rulers, max_rounds, dice),
        }
    }

    fn seated(rulers: &[Ruler], board: Board, cities: Vec<Position>, max_rounds: u16) -> Self {
        let empires = rulers.iter().zip(cities).map(|(&ruler, city)| Empire::new(ruler, city));
        Self {
            board,
            empires: empires.collect(),
            round: 1,
            max_rounds,
            turn: Turn::of(Seat::FIRST),
            spectator: None,
            ended: None,
            crowns: None,
        }
    }

    fn empires(&self) -> impl Iterator<Item = (Seat, &Empire)> {
        Seat::all(self.empires.len()).zip(&self.empires)
    }

    fn living(&self) -> impl Iterator<Item = (Seat, &Empire)> {
        self.empires().filter(|(_, empire)| empire.is_alive())
    }

    fn rivals(&self, seat: Seat) -> impl Iterator<Item = (Seat, &Empire)> {
        self.empires().filter(move |&(other, _)| other != seat)
    }

    fn empire(&self, seat: Seat) -> &Empire {
        &self.empires[seat.index()]
    }

    fn empire_mut(&mut self, seat: Seat) -> &mut Empire {
        &mut self.empires[seat.index()]
    }
}

impl Rules for Vecindad {
    const NAME: &'static str = "vecindad";
    const DEFAULT_METRIC: &'static str = "glory";
    const FEATS: &'static [Feat<Self>] =
        &[Feat { name: "experts_beaten", count: Self::experts_beaten }];
    const QUIT: Action = Action::Quit;

    type Setup = Setup;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Stats = Stats;
    type Refusal = Refusal;

    fn start(setup: &Setup, _: RulesVersion, dice: &mut Dice) -> Self {
        Self::of_variant(setup.variant.unwrap_or_default(), &setup.rulers(), setup.max_rounds, dice)
    }

    fn to_act(&self) -> Option<Seat> {
        self.ended.is_none().then(|| self.choosing_spectator().unwrap_or(self.turn.seat))
    }

    fn menu(&self, _: Seat) -> impl IntoIterator<Item = Action> {
        [
            Action::Roll,
            Action::Move { direction: Direction::North },
            Action::Move { direction: Direction::East },
            Action::Move { direction: Direction::South },
            Action::Move { direction: Direction::West },
            Action::buy_one(Item::Soldier),
            Action::buy_one(Item::Mine),
            Action::EndTurn,
            Action::Watch { rounds: action::default_watch() },
        ]
    }

    fn on_time_out(&self, _: Seat) -> Option<Action> {
        Some(Action::EndTurn)
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let Some(hero) = self.empire(seat).hero else {
            return self.check_eliminated(seat, *action);
        };
        match *action {
            Action::Roll => self.turn.check_roll(),
            Action::Move { direction } => self.check_move(hero, direction),
            Action::Buy { item, quantity } => self.empire(seat).check_purchase(item, quantity),
            Action::Watch { .. } => Err(Refusal::StillAlive),
            Action::EndTurn | Action::Quit => Ok(()),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, dice: &mut Dice, events: &mut Events<Event>) {
        let watched = self.is_being_watched();
        let mut caused = Events::default();
        match *action {
            Action::Roll => self.turn.roll(dice, &mut caused),
            Action::Move { direction } => self.move_hero(seat, direction, &mut caused),
            Action::Buy { item, quantity } => self.buy(seat, item, quantity, &mut caused),
            Action::EndTurn => self.end_turn(&mut caused),
            Action::Watch { rounds } => self.watch(seat, rounds),
            Action::Quit => self.quit(seat, &mut caused),
        }
        if watched {
            caused.retain(Event::is_worth_watching);
        }
        events.append(caused);
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }

    fn verdict(&self, seat: Seat) -> Option<Verdict<Stats>> {
        let Empire { outcome, stats, .. } = *self.empire(seat);
        Some(Verdict { outcome: outcome?, score: stats.score(), stats })
    }

    fn score_so_far(&self, seat: Seat) -> Option<Thousandths> {
        Some(self.empire(seat).stats.score())
    }

    fn score_on_agreed_draw(&self, seat: Seat) -> (Thousandths, Stats) {
        let stats = self.empire(seat).stats;
        (stats.score(), stats)
    }

    fn is_out(&self, seat: Seat) -> bool {
        !self.empire(seat).is_alive()
    }

    fn end_reason(&self) -> Option<&'static str> {
        self.ended.map(Into::into)
    }
}
