//! Routes, input, errors and documentation. No rules.

mod api;
mod browser;
mod context;
mod headers;
mod input;
mod json;
mod limits;
mod metrics;
mod middleware;
mod openapi;
mod problem;
pub(crate) mod routes;
mod swagger;
mod text;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use actix_web::dev::Server;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};

pub(crate) use self::api::{Api, UnsoundApi};
use self::context::Context;
use self::limits::Limits;
use self::metrics::Metrics;
use crate::service::Service;

/// How long requests under way may take once the server is told to stop.
const GRACE_SECONDS: u64 = 10;

#[derive(Debug, Clone)]
pub(crate) struct Settings {
    /// The origins whose pages may call the API. Empty allows any.
    pub cors_origins: Vec<String>,
    pub rate_limits: bool,
    pub trust_proxy: bool,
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
    let limits = Limits::new(settings.rate_limits, settings.trust_proxy);
    let context = web::Data::new(Context { service, limits, metrics: Metrics::new() });
    let app = move || {
        App::new()
            .app_data(context.clone())
            .configure(|config| api.mount(config))
            .configure(|config| swagger::mount(config, &document))
            .configure(browser::mount)
            .wrap(from_fn(middleware::limit_rate))
            .wrap(middleware::cors(&settings.cors_origins))
            .wrap(from_fn(middleware::explain_errors))
            .wrap(from_fn(middleware::observe))
    };
    let server = HttpServer::new(app).tcp_nodelay(true).shutdown_timeout(GRACE_SECONDS);
    // A client that has closed its side is gone: its stream ends at once, not at the next write.
    let server = server.h1_allow_half_closed(false);
    Ok(server.shutdown_signal(stop).listen(listener)?.run())
}
