//! What every mode is made of. Pure and synchronous: no clock, no I/O, no chance but the dice.

mod bots;
mod data;
mod decimal;
mod dice;
mod events;
mod figures;
mod grid;
mod guide;
mod log;
mod mode;
mod replay;
mod rules;
mod seat;
mod setup;
mod table;
mod verdict;
mod version;

pub(crate) use bots::{BotTurn, Bots, Briefing, NoBots};
pub(crate) use decimal::{Chance, Tenths, Thousandths};
pub(crate) use dice::Dice;
pub(crate) use events::{Audience, Events};
pub(crate) use figures::Figures;
pub(crate) use grid::{Direction, Grid, Position, Symbol};
pub(crate) use guide::{Drawing, Example, Guide, Names};
pub(crate) use log::{LoggedAction, Record};
pub(crate) use mode::Mode;
pub(crate) use replay::replay;
pub(crate) use rules::{Feat, Refusal, Rules};
pub(crate) use seat::{Controller, Seat};
pub(crate) use setup::{InvalidSetup, Multiplayer, Setup};
pub(crate) use table::{MOST_MISSED_TURNS, Rejection, Start, StuckBots, Table};
pub(crate) use verdict::{Outcome, Verdict};
pub(crate) use version::RulesVersion;
