//! `tablero serve`.

use std::io::{self, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_web::http::Uri;
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use futures_util::FutureExt;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::failure::Failure;
use super::opening::open;
use crate::http::{self, Settings};
use crate::registry;
use crate::store::{Location, Opening};

const CLOSING_TIME: Duration = Duration::from_secs(10);

#[derive(Args)]
pub(super) struct Options {
    /// The address and port to serve on
    #[arg(long, global = true, env = "TABLERO_LISTEN", default_value = "127.0.0.1:8080")]
    listen: String,
    /// Whether to limit the rates of requests, sign-ups and log-ins
    #[arg(
        long,
        global = true,
        env = "TABLERO_RATE_LIMIT",
        default_value = "on",
        value_name = "on|off"
    )]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    rate_limit: bool,
    /// Origins whose pages may call the API, separated by commas [default: any]
    #[arg(long, global = true, env = "TABLERO_CORS_ORIGIN", value_delimiter = ',', value_parser = parse_origin)]
    cors_origin: Vec<String>,
    /// Take the client's address from the end of X-Forwarded-For
    #[arg(
        long,
        global = true,
        env = "TABLERO_TRUST_PROXY",
        default_value = "off",
        value_name = "on|off"
    )]
    #[arg(action = ArgAction::Set, value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "on")]
    trust_proxy: bool,
    /// How much to log: error, warn, or info for a line a request
    #[arg(long, global = true, env = "TABLERO_LOG_LEVEL", default_value = "info")]
    log_level: Level,
    /// For the load benchmark, which compares sharing commits with not sharing them
    #[arg(long, hide = true, value_parser = clap::value_parser!(u8).range(1..=64))]
    largest_batch: Option<u8>,
}

pub(super) async fn run(database: &Location, options: Options) -> Result<(), Failure> {
    start_logging(options.log_level);
    let registry = registry::every_mode();
    let api = registry.api()?;
    // The port comes first, so that a second server leaves the database alone.
    let listener = TcpListener::bind(&options.listen)
        .map_err(|cause| Failure::Listen { address: options.listen, cause })?;
    let address = listener.local_addr()?;
    let usual = Opening::default();
    let opening = Opening {
        largest_batch: options.largest_batch.map_or(usual.largest_batch, usize::from),
        ..usual
    };
    let service = open(database, opening, &registry).await?;

    let mut origins = options.cors_origin;
    origins.retain(|origin| !origin.is_empty());
    let any_origin = origins.iter().any(|origin| origin == "*");
    let settings = Settings {
        cors_origins: if any_origin { Vec::new() } else { origins },
        rate_limits: options.rate_limit,
        trust_proxy: options.trust_proxy,
    };
    let (signal, stopping) = (stop_signal()?, Arc::clone(&service.games));
    let stop = async move {
        signal.await;
        stopping.stop();
    };
    let server = http::server(listener, service.clone(), api, settings, stop)?;
    // Serving matters more than a closed standard output.
    let _ = writeln!(
        io::stdout(),
        "The games are at http://{address}\nThe docs are at http://{address}/docs"
    );
    let (stopped, ()) =
        tokio::join!(server.inspect(|_| service.games.stop()), service.turn_clock.run());
    if tokio::time::timeout(CLOSING_TIME, service.administration.close()).await.is_err() {
        tracing::warn!("the database did not answer, so its connections were dropped");
    }
    Ok(stopped?)
}

fn start_logging(level: Level) {
    // sqlx warns of a URL's unknown parameters with their values, and one may be a mistyped password.
    let ours_and_warnings = Targets::new()
        .with_target("tablero", level)
        .with_target("sqlx", Level::ERROR)
        .with_default(Level::WARN);
    let lines = tracing_subscriber::fmt::layer().with_target(false).log_internal_errors(false);
    tracing_subscriber::registry()
        .with(lines.with_writer(io::stderr))
        .with(ours_and_warnings)
        .init();
}

/// Completes on SIGTERM or Ctrl-C, both of which are caught from this call on.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // Caught for good, so that a file at its size limit is a failed write and not the end of the process.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// An origin as browsers send it: in lower case and with no trailing slash.
fn parse_origin(text: &str) -> Result<String, &'static str> {
    let origin = text.trim().trim_end_matches('/').to_lowercase();
    let is_origin = |uri: Uri| uri.scheme().is_some() && uri.path() == "/" && uri.query().is_none();
    if origin.is_empty() || origin == "*" || origin.parse().is_ok_and(is_origin) {
        Ok(origin)
    } else {
        Err("an origin looks like https://games.example.org, with no path")
    }
}
