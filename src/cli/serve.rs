//! `tablero serve`.

use std::io::{self, Write};
use std::net::TcpListener;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args};
use futures_util::FutureExt;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::backup::ScheduleOptions;
use super::database::TargetDatabase;
use super::descriptors;
use super::failure::Failure;
use super::signals::stop_signal;
use super::values::{parse_base_path, parse_origin, parse_proxies, parse_sign_ups, parse_webhooks};
use crate::http::{self, Settings, TrustedProxies};
use crate::service::Budget;
use crate::service::accounts::SignUps;
use crate::service::webhooks::{Sender, WebhookPolicy};
use crate::store::{Opening, administration};

const CLOSING_TIME: Duration = Duration::from_secs(10);

#[derive(Args)]
pub(super) struct Options {
    /// The address and port to serve on
    #[arg(long, global = true, env = "TABLERO_LISTEN", default_value = "127.0.0.1:8080")]
    listen: String,
    /// Who may sign up: anyone, only someone with an invitation, or no one
    #[arg(long, global = true, env = "TABLERO_SIGN_UPS", default_value = "open", value_name = "open|invite|closed", value_parser = parse_sign_ups)]
    sign_ups: SignUps,
    /// Where players' webhooks may point: only HTTPS at public addresses, anywhere, or nowhere
    #[arg(long, global = true, env = "TABLERO_WEBHOOKS", default_value = "public", value_name = "public|any|off", value_parser = parse_webhooks)]
    webhooks: WebhookPolicy,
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
    /// Take the client's address from X-Forwarded-For: alone for one proxy, or with the networks of all
    #[arg(
        long,
        global = true,
        env = "TABLERO_TRUST_PROXY",
        default_value = "off",
        value_name = "on|off|NETWORKS"
    )]
    #[arg(num_args = 0..=1, default_missing_value = "on", value_parser = parse_proxies)]
    trust_proxy: TrustedProxies,
    /// The path under which a proxy serves Tablero, such as /games
    #[arg(long, global = true, env = "TABLERO_BASE_PATH", default_value = "/", value_parser = parse_base_path)]
    base_path: String,
    /// How much to log: error, warn, or info for a line a request
    #[arg(long, global = true, env = "TABLERO_LOG_LEVEL", default_value = "info")]
    log_level: Level,
    /// How many MiB the caches of games, answers and tokens may take together
    #[arg(long, global = true, env = "TABLERO_CACHE_MIB", default_value_t = Budget::USUAL.cache_mib, value_name = "MIB")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    cache_mib: u32,
    /// How many MiB each player's games may take before new ones are refused, or 0 for no limit
    #[arg(long, global = true, env = "TABLERO_STORAGE_MIB", default_value_t = Budget::USUAL.storage_mib, value_name = "MIB")]
    storage_mib: u32,
    #[command(flatten)]
    backups: ScheduleOptions,
    /// For the load benchmark, which compares sharing commits with not sharing them
    #[arg(long, hide = true, value_parser = clap::value_parser!(u8).range(1..))]
    largest_batch: Option<u8>,
}

pub(super) async fn run(database: TargetDatabase<'_>, options: Options) -> Result<(), Failure> {
    start_logging(options.log_level);
    let api = database.registry.api()?;
    let backups = options.backups.schedule(database.location)?;
    // The port is bound first, so that a second server fails before it touches the database.
    let listener = TcpListener::bind(&options.listen)
        .map_err(|cause| Failure::Listen { address: options.listen, cause })?;
    let address = listener.local_addr()?;
    let usual = Opening::default();
    let opening = Opening {
        largest_batch: options.largest_batch.map_or(usual.largest_batch, usize::from),
        ..usual
    };
    // Streams stay open, so they get half the connections and leave the rest to requests.
    let connections =
        descriptors::raise_limit().unwrap_or(usize::MAX).min(http::most_connections());
    let budget = Budget {
        cache_mib: options.cache_mib,
        storage_mib: options.storage_mib,
        streams: connections / 2,
    };
    let service = database.open(opening, budget).await?;

    let mut origins = options.cors_origin;
    origins.retain(|origin| !origin.is_empty());
    let any_origin = origins.iter().any(|origin| origin == "*");
    let webhook_sender = Sender::new(options.webhooks);
    let settings = Settings {
        cors_origins: if any_origin { Vec::new() } else { origins },
        rate_limits: options.rate_limit,
        proxies: options.trust_proxy,
        base_path: options.base_path,
        sign_ups: options.sign_ups,
        webhook_sender: webhook_sender.clone(),
    };
    let (signal, stopping) = (stop_signal()?, service.clone());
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
    let (stopped, ()) = tokio::join!(
        server.inspect(|_| service.stop()),
        service.run_in_background(backups.as_ref(), &webhook_sender)
    );
    if tokio::time::timeout(CLOSING_TIME, service.administration.close()).await.is_err() {
        tracing::warn!("the database did not answer, so its connections were dropped");
    } else if let Err(cause) = administration::vacuum_if_due(database.location).await {
        tracing::warn!(%cause, "the database could not be rewritten, so the next stop will try again");
    }
    Ok(stopped?)
}

/// A subscriber that the program has installed itself stays in place.
fn start_logging(level: Level) {
    // sqlx warns of a URL's unknown parameters with their values, and one may be a mistyped password.
    let ours_and_warnings = Targets::new()
        .with_target("tablero", level)
        .with_target("sqlx", Level::ERROR)
        .with_default(Level::WARN);
    let lines = tracing_subscriber::fmt::layer().with_target(false).log_internal_errors(false);
    let _ = tracing_subscriber::registry()
        .with(lines.with_writer(io::stderr))
        .with(ours_and_warnings)
        .try_init();
}
