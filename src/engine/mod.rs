//! What every mode is made of. Pure and synchronous: no clock, no I/O, no chance but the dice.

mod bots;
mod decimal;
mod dice;
mod events;
mod grid;
mod guide;
mod rules;
mod seat;
mod table;
mod verdict;

pub(crate) use bots::{BotTurn, Bots, NoBots};
pub(crate) use decimal::{Chance, Tenths, Thousandths};
pub(crate) use dice::Dice;
pub(crate) use events::{Audience, Events};
pub(crate) use grid::{Direction, Grid, Position, Symbol};
pub(crate) use guide::{Drawing, Example, Guide, Names};
pub(crate) use rules::{Company, InvalidSetup, Mode, Refusal, Rules, Setup};
pub(crate) use seat::{Controller, Seat};
pub(crate) use table::{Record, Rejection, Table};
pub(crate) use verdict::{Outcome, Verdict};
