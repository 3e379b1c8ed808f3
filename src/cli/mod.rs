//! The command line.

mod age;
mod arena;
mod backup;
mod database;
mod descriptors;
mod failure;
mod invite;
mod operate;
mod paging;
mod player;
mod prune;
mod restore;
mod roster;
mod serve;
mod signals;
mod status;
mod values;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::database::TargetDatabase;
use self::failure::Failure;
use crate::registry::Registry;
use crate::store::Location;

/// The exit status for wrong arguments.
const MISUSE: u8 = 2;

/// A REST server for turn-based games that saves every turn.
#[derive(Parser)]
#[command(version)]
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
    /// Migrate an older SQLite database without first writing a backup beside it
    #[arg(long, global = true, env = "TABLERO_NO_MIGRATION_BACKUP")]
    no_migration_backup: bool,
    #[command(flatten, next_help_heading = "Only for serving")]
    serving: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Create or migrate the database, and serve (the default)
    Serve,
    /// Print the OpenAPI document
    Openapi,
    /// Write a consistent copy of a SQLite database, even a live one, to a new file or to - for standard output
    Backup { file: PathBuf },
    /// Verify a backup, and put it in the place of a SQLite database, which is kept beside it
    Restore(restore::Options),
    /// Print the database's format, size, players, games and last backup
    Status,
    /// Replay every saved game and recompute the standings; exit with 1 if anything is wrong
    Check,
    /// Replay an exported game, with no database; exit with 1 if anything is wrong
    Verify { file: PathBuf },
    /// Drop games that finished long ago, and keep their results and the boards
    Prune(prune::Options),
    /// List, rename, suspend or remove players, let one back in, or appoint an admin
    #[command(subcommand)]
    Player(player::PlayerCommand),
    /// Print the code of a new invitation to sign up, or of one for each name on a roster
    Invite(invite::Options),
    /// Print what admins and the command line have done to players and invitations
    Audit,
    /// Copy a SQLite database into an empty PostgreSQL one, and verify the copy
    CopyTo { url: Location },
}

/// What a binary has chosen to offer.
#[derive(Default)]
pub(crate) struct Program {
    pub registry: Registry,
    pub has_arena: bool,
}

/// What the command line asks for.
enum Invocation {
    Command(Box<Cli>),
    Arena(arena::Options),
}

/// Runs the command that the process was started with.
pub(crate) fn run(program: &Program) -> ExitCode {
    let outcome = match Invocation::read(program) {
        Ok(Invocation::Command(cli)) => {
            actix_web::rt::System::new().block_on(cli.run(&program.registry))
        }
        Ok(Invocation::Arena(options)) => arena::run(&options),
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => {
            eprint!("{}", without_urls(&error.to_string()));
            return ExitCode::from(MISUSE);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("tablero: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// Flags from environment variables are not refused, since every command shares the environment.
fn refuse_serving_flags(matches: &ArgMatches) -> clap::error::Result<()> {
    let Some(command) = matches.subcommand_name().filter(|&name| name != "serve") else {
        return Ok(());
    };
    for flag in serve::Options::augment_args(clap::Command::new("serve")).get_arguments() {
        if matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine) {
            let flag = flag.get_long().unwrap_or_default();
            let complaint =
                format!("--{flag} is only for serving, so leave it out of `{command}`\n");
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, complaint));
        }
    }
    Ok(())
}

/// clap's errors quote the arguments, and a misplaced URL may hold a password.
fn without_urls(complaint: &str) -> String {
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let secrets =
        arguments.filter(|argument| Location::from(argument.as_str()).may_hold_password());
    secrets.fold(complaint.to_owned(), |text, secret| text.replace(&secret, "(a URL)"))
}

/// The flag's value is optional, so in `--trust-proxy serve` the command would be taken for it.
fn with_bare_trust_proxy_filled_in(command: &clap::Command) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let is_bare = |pair: &[OsString]| {
        pair[0] == "--trust-proxy" && command.find_subcommand(&pair[1]).is_some()
    };
    if let Some(place) = arguments.windows(2).position(is_bare) {
        arguments[place].push("=on");
    }
    arguments
}

impl Invocation {
    fn read(program: &Program) -> clap::error::Result<Self> {
        let arena = program.has_arena.then(arena::Options::command);
        let command = Cli::command().subcommands(arena);
        let arguments = with_bare_trust_proxy_filled_in(&command);
        let matches = command.try_get_matches_from(arguments)?;
        refuse_serving_flags(&matches)?;
        match matches.subcommand() {
            Some((arena::NAME, options)) => {
                arena::Options::from_arg_matches(options).map(Self::Arena)
            }
            _ => Cli::from_arg_matches(&matches).map(Box::new).map(Self::Command),
        }
    }
}

impl Cli {
    async fn run(self, registry: &Registry) -> Result<(), Failure> {
        signals::survive_file_size_limit()?;
        let database = TargetDatabase {
            location: &self.database,
            registry,
            backs_up_to_migrate: !self.no_migration_backup,
        };
        match self.command.unwrap_or(Command::Serve) {
            Command::Serve => serve::run(database, self.serving).await,
            Command::Openapi => Ok(io::stdout().write_all(registry.api()?.document().as_bytes())?),
            Command::Backup { file } => backup::run(database.location, &file).await,
            Command::Restore(options) => restore::run(database, &options).await,
            Command::Status => status::run(database.location).await,
            Command::Check => database.administer(operate::check).await,
            Command::Verify { file } => operate::verify(registry, &file),
            Command::Prune(options) => prune::run(database, options).await,
            Command::Player(command) => player::run(database, command).await,
            Command::Invite(options) => invite::run(database, options).await,
            Command::Audit => {
                database.administer(async |admin| player::audit(&admin.moderation).await).await
            }
            Command::CopyTo { url } => operate::copy(database, &url).await,
        }
    }
}
