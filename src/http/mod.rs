//! Routes, input, errors and documentation. No rules.

mod api;
mod browser;
mod call;
mod input;
mod middleware;
mod openapi;
mod problem;
mod reply;
mod routes;
mod swagger;
mod text;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use actix_web::dev::Server;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};

use crate::service::Service;

/// How long requests under way may take once the server is told to stop.
const GRACE_SECONDS: u64 = 10;

#[derive(Debug, Clone)]
pub(crate) struct Settings {
    /// The origins whose pages may call the API. Empty allows any.
    pub cors_origins: Vec<String>,
}

/// The OpenAPI document, as it is served and committed.
pub(crate) fn openapi_document() -> String {
    routes::api().document()
}

/// A server that runs until `stop` completes.
pub(crate) fn server(
    listener: TcpListener,
    service: Arc<Service>,
    settings: Settings,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<Server> {
    let api = Arc::new(routes::api());
    let document = web::Bytes::from(api.document());
    let app = move || {
        App::new()
            .configure(|config| api.mount(config, &service))
            .configure(|config| swagger::mount(config, &document))
            .configure(browser::mount)
            .default_service(web::to(routes::not_found))
            .wrap(middleware::cors(&settings.cors_origins))
            .wrap(from_fn(middleware::explain_errors))
            .wrap(from_fn(middleware::log_request))
    };
    let server = HttpServer::new(app).tcp_nodelay(true).shutdown_timeout(GRACE_SECONDS);
    // A client that has closed its side is gone: its stream ends at once, not at the next write.
    let server = server.h1_allow_half_closed(false);
    Ok(server.shutdown_signal(stop).listen(listener)?.run())
}
