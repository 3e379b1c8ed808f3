//! ```no_run
//! use std::process::ExitCode;
//!
//! use tablero::modes::Xochimilco;
//!
//! fn main() -> ExitCode {
//!     tablero::Server::new().host::<Xochimilco>().run()
//! }
//! ```
//!
//! That program is a REST server for a turn-based game, and saves every turn. It has a command line,
//! storage on SQLite or PostgreSQL, accounts, replays, leaderboards, an OpenAPI document and a
//! browser client.
//!
//! To host a game of your own, implement the traits in [`engine`], and test them with [`testing`].
//! The repository's `examples/gato.rs` is a whole one, and `docs/adding-a-mode.md` is the guide.

#![deny(missing_docs)]

mod bots;
mod cli;
pub mod engine;
mod http;
mod keyed_locks;
pub mod modes;
mod registry;
mod save_file;
mod schema;
mod server;
mod service;
mod store;
#[cfg(test)]
mod test_mode;
pub mod testing;
mod time;
mod watchers;

pub use server::Server;
