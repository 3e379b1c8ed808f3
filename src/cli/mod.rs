//! The command line.

mod arena;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::http;
use crate::store::{OpenError, Store};

/// A REST server for turn-based games that saves every turn.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Create or migrate the database, and serve (the default)
    Serve(serve::Options),
    /// Print the OpenAPI document
    Openapi,
    /// Play computer seats against each other at Vecindad, and print their win rates
    Arena(arena::Options),
}

#[derive(Args)]
struct Database {
    /// A path or a sqlite: URL
    #[arg(long = "database", env = "TABLERO_DATABASE", default_value = "tablero.db")]
    #[arg(hide_env_values = true)]
    location: String,
}

/// Why a command failed, in one line.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot listen on {address:?}: {cause}. Choose another address with --listen")]
    Listen { address: String, cause: io::Error },
    #[error("cannot open the database {location:?}: {cause}")]
    Open { location: String, cause: OpenError },
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs the command that the process was started with.
#[must_use]
pub fn run() -> ExitCode {
    let Cli { command, serve } = Cli::parse();
    let command = command.unwrap_or(Command::Serve(serve));
    match actix_web::rt::System::new().block_on(command.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("tablero: {failure}");
            ExitCode::FAILURE
        }
    }
}

impl Command {
    async fn run(self) -> Result<(), Failure> {
        match self {
            Self::Serve(options) => serve::run(options).await,
            Self::Arena(options) => arena::run(&options),
            Self::Openapi => Ok(io::stdout().write_all(http::openapi_document().as_bytes())?),
        }
    }
}

impl Database {
    async fn open(&self) -> Result<Store, Failure> {
        let location = self.location.clone();
        Store::open(&location).await.map_err(|cause| Failure::Open { location, cause })
    }
}
