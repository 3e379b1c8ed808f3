//! A REST server for turn-based games that saves every turn.
//!
//! Its interfaces are HTTP and the command line. Inside, dependencies point one way:
//! `cli -> http -> service -> store, bots, modes -> engine`.

mod bots;
mod catalog;
mod cli;
#[cfg(test)]
mod conformance;
mod engine;
mod http;
mod modes;
mod service;
mod store;
mod time;

pub use cli::run;
