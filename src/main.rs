//! Tablero with its own three modes.

use std::process::ExitCode;

use tablero::Server;
use tablero::modes::{Soldados, Vecindad, Xochimilco};

/// A request makes many small allocations, and frees some of them on other threads.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    Server::new().host::<Vecindad>().host::<Soldados>().host::<Xochimilco>().with_arena().run()
}
