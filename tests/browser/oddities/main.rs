//! A server for the browser tests, whose modes have what the built-in ones and the examples lack.

mod market;
mod race;

use std::process::ExitCode;

fn main() -> ExitCode {
    let server = tablero::Server::new().host::<tablero::modes::Vecindad>();
    server.host::<market::Market>().host::<race::Race>().run()
}
