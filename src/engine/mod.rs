//! What a mode is made of.
//!
//! A mode is one type, the state of a game, with three traits:
//!
//! | Trait | Says |
//! | --- | --- |
//! | [`Rules`] | How a game starts, which actions are legal, what they do, and what each seat sees |
//! | [`Presentation`] | What the mode is called, and how it is drawn |
//! | [`Mode`] | Which computer players it has |
//!
//! Its other types can be ready-made ones: [`Solo`] or [`Players`] for the setup, [`Illegal`] for a
//! refusal, [`NoStats`] for the statistics, and [`NoBots`] or [`RandomBot`] for the computer.
//!
//! Rules are deterministic. They read no clock, do no I/O, use no floats and no
//! `HashMap`, and take all chance from the [`Dice`]. That is how a game can be replayed from its seed.

mod bots;
mod data;
mod decimal;
mod dice;
mod events;
mod example;
mod figures;
mod grid;
mod line;
mod log;
mod mode;
mod offers;
mod plain_text;
mod players;
mod presentation;
mod refusal;
mod rules;
mod seat;
mod setup;
mod table;
mod verdict;
mod version;

pub(crate) use bots::Briefing;
pub use bots::{BotTurn, Bots, NoBots, RandomBot};
pub use data::Data;
pub(crate) use decimal::{Chance, Tenths};
pub use decimal::{Decimal, Thousandths};
pub use dice::Dice;
pub use events::{Audience, Events};
pub use example::Example;
pub(crate) use figures::Figures;
pub(crate) use grid::{Direction, Grid, Position, Symbol};
pub(crate) use line::{Line, Segment, Undo, Undos};
pub(crate) use log::{LoggedAction, Record};
pub use mode::Mode;
pub(crate) use offers::{MOST_OFFERS_A_TURN, Offer, OfferKind, OfferRefusal, Offers, OpenOffer};
pub use players::Players;
pub use presentation::{BrowserFile, Names, Presentation};
pub use refusal::{Illegal, Refusal};
pub(crate) use rules::Feat;
pub use rules::Rules;
pub(crate) use seat::MOST_SEATS;
pub use seat::{Controller, Seat};
pub(crate) use setup::SetupExt;
pub use setup::{InvalidSetup, Multiplayer, Setup, Solo};
pub(crate) use table::{AGREED, MOST_MISSED_TURNS, Rejection, Start, StuckBots, Table};
pub use verdict::{NoStats, Outcome, Verdict};
pub use version::RulesVersion;
