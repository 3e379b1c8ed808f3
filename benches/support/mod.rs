//! The real binary on loopback, and a client light enough not to be what is measured.

#![allow(dead_code, unused_imports, reason = "each benchmark uses a part")]

mod bystanders;
mod connection;
mod server;

use std::time::{Duration, Instant};

pub use bystanders::{BYSTANDERS, SPELL, beside, play, undisturbed, without_pause};
pub use connection::Connection;
pub use server::Server;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn run(benchmark: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    tokio::task::LocalSet::new().block_on(&runtime, benchmark)
}

pub async fn timed<T>(work: impl Future<Output = Result<T>>) -> Result<Duration> {
    let started = Instant::now();
    work.await?;
    Ok(started.elapsed())
}

/// In milliseconds.
pub fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times.get(times.len() * percent / 100).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
}
