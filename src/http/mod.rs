//! Routes, input, errors and documentation. No rules.

mod address;
mod api;
mod body_writer;
mod browser;
mod byte_budget;
mod client;
mod context;
mod headers;
mod json;
mod limits;
mod metrics;
mod middleware;
mod openapi;
mod problem;
pub(crate) mod routes;
mod swagger;
mod text;
mod unsent;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};

pub(crate) use self::address::TrustedProxies;
pub(crate) use self::api::{Api, UnsoundApi};
use self::context::Context;
use self::limits::Limits;
use self::metrics::Metrics;
use crate::service::Service;
use crate::service::accounts::SignUps;
use crate::service::webhooks::Sender;

/// How long requests under way may take once the server is told to stop.
const GRACE_SECONDS: u64 = 10;
/// Longer than the minute for which load balancers reuse a connection, so that they close it first.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
/// Connections that may wait to be accepted. The system may allow fewer.
const BACKLOG: i32 = 4096;
/// There is a worker for each core.
const CONNECTIONS_A_WORKER: usize = 25_000;

#[derive(Debug, Clone)]
pub(crate) struct Settings {
    /// The origins whose pages may call the API. Empty allows any.
    pub cors_origins: Vec<String>,
    pub rate_limits: bool,
    pub proxies: TrustedProxies,
    pub base_path: String,
    pub sign_ups: SignUps,
    pub webhook_sender: Sender,
}

/// How many a server accepts at once, if it has the file descriptors.
pub(crate) fn most_connections() -> usize {
    CONNECTIONS_A_WORKER * std::thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

/// A server that runs until `stop` completes.
pub(crate) fn server(
    listener: TcpListener,
    service: Service,
    api: Api,
    settings: Settings,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<Server> {
    let api = Arc::new(api);
    let document = web::Bytes::from(api.document().to_owned());
    let files = web::Data::new(browser::Files::new(service.modes.infos()));
    let limits = Limits::new(settings.rate_limits, settings.proxies);
    let context = web::Data::new(Context {
        service,
        limits,
        metrics: Metrics::new(),
        sign_ups: settings.sign_ups,
        webhook_sender: settings.webhook_sender,
        base_path: settings.base_path.as_str().into(),
    });
    let app = move || {
        App::new()
            .app_data(context.clone())
            .configure(|config| api.mount(config))
            .configure(|config| swagger::mount(config, &document))
            .configure(|config| browser::mount(config, &files))
            .wrap(from_fn(middleware::limit_rate))
            .wrap(middleware::cors(&settings.cors_origins))
            .wrap(from_fn(middleware::finish))
    };
    let server = HttpServer::new(app).tcp_nodelay(true).shutdown_timeout(GRACE_SECONDS);
    let server = server
        .keep_alive(KEEP_ALIVE)
        .h1_allow_half_closed(true)
        .max_connections(CONNECTIONS_A_WORKER);
    // The standard library has listened with a backlog of 128, and listening again changes that.
    socket2::SockRef::from(&listener).listen(BACKLOG)?;
    unsent::drop_stalled_clients(&listener)?;
    Ok(server.shutdown_signal(stop).listen(listener)?.run())
}
