//! The command line.

mod age;
mod arena;
mod descriptors;
mod failure;
mod opening;
mod operate;
mod prune;
mod serve;
mod signals;
mod values;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::failure::Failure;
use self::opening::with_existing;
use crate::registry;
use crate::store::Location;

/// The exit status for wrong arguments.
const MISUSE: u8 = 2;

/// A REST server for turn-based games that saves every turn.
#[derive(Parser)]
// So that `--trust-proxy serve` does not take the command for a list of networks.
#[command(version, subcommand_precedence_over_arg = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A path, a sqlite: URL or a postgres:// URL
    #[arg(
        long,
        global = true,
        env = "TABLERO_DATABASE",
        hide_env_values = true,
        default_value = "tablero.db"
    )]
    database: Location,
    #[command(flatten, next_help_heading = "Only for serving")]
    serving: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Create or migrate the database, and serve (the default)
    Serve,
    /// Print the OpenAPI document
    Openapi,
    /// Write a consistent copy of a SQLite database, even a live one, to a new file
    Backup { file: PathBuf },
    /// Replay every saved game and recompute the standings; exit with 1 if anything is wrong
    Check,
    /// Replay an exported game, with no database; exit with 1 if anything is wrong
    Verify { file: PathBuf },
    /// Drop games that finished long ago, and keep their results and the boards
    Prune(prune::Options),
    /// Let a player back in, or remove one
    #[command(subcommand)]
    Player(operate::PlayerCommand),
    /// Copy a SQLite database into an empty PostgreSQL one, and verify the copy
    CopyTo { url: Location },
    /// Play computer seats against each other at Vecindad, and print their win rates
    Arena(arena::Options),
}

/// Runs the command that the process was started with.
#[must_use]
pub fn run() -> ExitCode {
    let cli = match Cli::read() {
        Ok(cli) => cli,
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => {
            eprint!("{}", without_urls(&error.to_string()));
            return ExitCode::from(MISUSE);
        }
    };
    match actix_web::rt::System::new().block_on(cli.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("tablero: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// A warning, not an error, since scripts give every command the same flags.
fn warn_of_idle_flags(matches: &ArgMatches) {
    let Some(command) = matches.subcommand_name().filter(|&name| name != "serve") else { return };
    for flag in serve::Options::augment_args(clap::Command::new("serve")).get_arguments() {
        if matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine) {
            let flag = flag.get_long().unwrap_or_default();
            eprintln!("tablero: --{flag} is only for serving, and does nothing for `{command}`");
        }
    }
}

/// A complaint about the arguments quotes them, and a misplaced URL may hold a password.
fn without_urls(complaint: &str) -> String {
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let secrets =
        arguments.filter(|argument| Location::from(argument.as_str()).may_hold_password());
    secrets.fold(complaint.to_owned(), |text, secret| text.replace(&secret, "(a URL)"))
}

impl Cli {
    fn read() -> clap::error::Result<Self> {
        let matches = Self::command().try_get_matches()?;
        warn_of_idle_flags(&matches);
        Self::from_arg_matches(&matches)
    }

    async fn run(self) -> Result<(), Failure> {
        signals::survive_file_size_limit()?;
        let database = &self.database;
        match self.command.unwrap_or(Command::Serve) {
            Command::Serve => serve::run(database, self.serving).await,
            Command::Openapi => {
                Ok(io::stdout().write_all(registry::every_mode().api()?.document().as_bytes())?)
            }
            Command::Backup { file } => operate::backup(database, &file).await,
            Command::Check => with_existing(database, operate::check).await,
            Command::Verify { file } => operate::verify(&file),
            Command::Prune(options) => prune::run(database, options).await,
            Command::Player(command) => operate::player(database, &command).await,
            Command::CopyTo { url } => operate::copy(database, &url).await,
            Command::Arena(options) => arena::run(&options),
        }
    }
}
