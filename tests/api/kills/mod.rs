//! A seeded mix of every kind of write, under repeated SIGKILL, held to a ledger of what was acknowledged.
//!
//! A write that gets no answer is sent again after the restart, so the ledger is always exact. A new
//! route that writes must be added to [`writes::ALL`], or this fails.

mod actor;
mod ledger;
mod writes;

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::actor::Actor;
use crate::support::*;

const SEED: u64 = 7;
const ACTORS: usize = 6;
const KILLS: usize = 8;

#[derive(Default)]
struct Progress {
    acknowledged: AtomicUsize,
    restarts: AtomicUsize,
}

/// Without the mode, since one mode stands for all.
fn every_write() -> BTreeSet<String> {
    let methods =
        DOCUMENT["paths"].as_object().unwrap().values().flat_map(|path| path.as_object().unwrap());
    methods
        .filter(|(method, _)| *method != "get")
        .map(|(_, operation)| kind_of(operation))
        .collect()
}

fn kind_of(operation: &Value) -> String {
    let (id, tag) = (text(&operation["operationId"]), text(&operation["tags"][0]));
    id.trim_start_matches(&format!("{tag}_")).to_owned()
}

/// Makes each kind of write once a round, in a new order each time. Returns the kinds that it made.
fn act(server: &Server, admin: &Client, progress: &Progress, number: usize) -> BTreeSet<String> {
    let mut actor = Actor::new(server, admin, progress, number);
    while progress.restarts.load(Ordering::SeqCst) < KILLS {
        let mut round = writes::ALL.to_vec();
        round.shuffle(&mut actor.dice);
        for write in round {
            write(&mut actor);
            actor.check_after_a_restart();
        }
    }
    actor.finish()
}

#[test]
fn every_acknowledged_write_of_every_kind_survives_repeated_sigkill_and_happens_once() {
    let (server, progress) =
        (Server::with_flags(&["--rate-limit", "off", "--webhooks", "any"]), Progress::default());
    let admin = &server.admin("Admin");
    let made: BTreeSet<String> = thread::scope(|scope| {
        let (server, progress) = (&server, &progress);
        let actors: Vec<_> =
            (0..ACTORS).map(|n| scope.spawn(move || act(server, admin, progress, n))).collect();
        let mut dice = ChaCha8Rng::seed_from_u64(SEED);
        for _ in 0..KILLS {
            let due = progress.acknowledged.load(Ordering::SeqCst) + dice.random_range(20..120);
            // An actor that has ended by now has failed.
            while progress.acknowledged.load(Ordering::SeqCst) < due
                && !actors.iter().any(thread::ScopedJoinHandle::is_finished)
            {
                thread::sleep(Duration::from_millis(1));
            }
            server.crash_and_restart();
            progress.restarts.fetch_add(1, Ordering::SeqCst);
        }
        actors.into_iter().flat_map(|actor| actor.join().unwrap()).collect()
    });
    assert_eq!(made, every_write());
    server.assert_clean();
}
