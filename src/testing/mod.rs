//! Tests that any mode should pass, to call from your own.
//!
//! ```
//! use tablero::modes::Xochimilco;
//!
//! // In a `#[test]` function:
//! tablero::testing::conform::<Xochimilco>();
//! ```

#![allow(
    clippy::panic,
    clippy::unwrap_used,
    clippy::expect_used,
    reason = "a test fails by panicking"
)]

mod actions;
#[cfg(test)]
mod flawed_mode;
mod golden;
mod play;
mod properties;
#[cfg(test)]
mod tests;

use std::path::Path;

use crate::engine::Mode;
use crate::registry::Registry;

/// Checks that a mode keeps the contract of [`Rules`](crate::engine::Rules), by playing seeded
/// random games of each rules version and each of [`Setup::examples`](crate::engine::Setup::examples).
///
/// - The server can host it: its name, schemas and examples are sound.
/// - Every game ends, with a verdict for each seat and at most one winner.
/// - A verdict never changes.
/// - The listed actions are exactly the accepted ones.
/// - A refusal has a documented code.
/// - Saving and loading at any step changes nothing.
/// - A replay gives the same game.
/// - A person can always be timed out, and can quit out of turn.
/// - The seats fit the terms.
/// - Every view and event can be sent and drawn.
/// - If there are examples of actions, every type of action has one.
///
/// It cannot know what your game should hide, so test your views and audiences yourself.
///
/// # Panics
///
/// If a property does not hold. The message names it, with the setup and the seed.
pub fn conform<M: Mode>() {
    assert_can_be_hosted::<M>();
    for property in properties::all::<M>() {
        property.check().unwrap_or_else(|failure| panic!("{failure}"));
    }
}

/// Checks that a mode still plays the games that are recorded in `folder`. That catches a change to
/// the rules which would break saved games, and so needs a new rules version.
///
/// With the environment variable `UPDATE_GOLDEN` set, it first records a game of each setup example,
/// for each rules version that has none. It never rewrites a recording. Commit them.
///
/// # Panics
///
/// If a rules version has no recording, or a game differs from its recording.
pub fn golden<M: Mode>(folder: impl AsRef<Path>) {
    golden_ignoring::<M>(folder, &[]);
}

/// As [`golden`], for a view with parts that may change freely, such as story text.
/// `ignored` holds a JSON pointer to each, such as `/story`.
///
/// # Panics
///
/// As [`golden`] does.
pub fn golden_ignoring<M: Mode>(folder: impl AsRef<Path>, ignored: &[&str]) {
    assert_can_be_hosted::<M>();
    let recordings = golden::Recordings::<M>::new(folder.as_ref(), ignored);
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        recordings.record_missing();
    }
    recordings.check();
}

fn assert_can_be_hosted<M: Mode>() {
    if let Err(mistake) = Registry::default().host::<M>().api() {
        panic!("{mistake}");
    }
}
