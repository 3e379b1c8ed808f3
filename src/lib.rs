//! A REST server for turn-based games that saves every turn.
//!
//! Its interfaces are HTTP and the command line. Inside, dependencies point one way:
//! `cli -> registry -> http -> service -> store, bots, modes -> engine`.

mod bots;
mod cli;
#[cfg(test)]
mod conformance;
mod engine;
mod http;
mod modes;
mod registry;
mod service;
mod store;
#[cfg(test)]
mod test_mode;
mod time;
mod watchers;

pub use cli::run;
