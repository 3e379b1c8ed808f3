//! The library's entry point.

use std::process::ExitCode;

use crate::cli::{self, Program};
use crate::engine::Mode;

/// A server for the modes that it is told to host.
///
/// It sets no allocator. It logs through [`tracing`](https://docs.rs/tracing): to the subscriber that
/// the program has installed before [`Server::run`], or else to standard error.
#[derive(Default)]
#[must_use = "a server does nothing until it is run"]
pub struct Server(Program);

impl Server {
    /// A server with no modes yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a mode. Clients list the modes in the order in which they were added.
    pub fn host<M: Mode>(self) -> Self {
        Self(Program { registry: self.0.registry.host::<M>(), ..self.0 })
    }

    /// Adds the `arena` command, which plays the computer players of
    /// [`Vecindad`](crate::modes::Vecindad) against each other.
    pub fn with_arena(self) -> Self {
        Self(Program { has_arena: true, ..self.0 })
    }

    /// Runs the command that the process was started with, which is `serve` unless another is named.
    /// `--help` lists them.
    ///
    /// It starts an async runtime of its own, so call it from a plain `fn main`.
    #[must_use = "return it from `main`"]
    pub fn run(self) -> ExitCode {
        cli::run(&self.0)
    }
}
